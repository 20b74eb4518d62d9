#include "ui/shell/view_commands.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "model/install.hpp"
#include "model/workspace/workspace.hpp"
#include "ui/shell/editor_frame.hpp"
#include "ui/shell/shortcut_sheet.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

void add_panel_commands(EditorFrame& editor) {
    std::vector<Panel*> panels = editor.dock().panels();
    std::sort(panels.begin(), panels.end(),
              [](const Panel* a, const Panel* b) { return a->info().title < b->info().title; });
    for (const Panel* panel : panels) {
        const PanelInfo& info = panel->info();
        editor.add_command(
            {.id = "view.panel." + info.id,
             .title = info.title,
             .icon = info.icon,
             .menu = "View/Panels",
             .group = 10,
             .checked = [&editor, &info] { return is_open(editor.app_state().layouts.layout(), info.id); },
             .run = [&editor, &info] { editor.dock().open(info.id, true); }});
    }
    const auto any_focused = [&editor] { return !editor.dock().focused().empty(); };
    editor.add_command({.id = "view.maximize",
                        .title = "Maximize Panel",
                        .icon = icon::fit,
                        .menu = "View",
                        .group = 10,
                        .keys = {"F11"},
                        .enabled = any_focused,
                        .checked = [&editor] { return editor.dock().maximized(); },
                        .run = [&editor] { editor.dock().toggle_maximized(editor.dock().focused()); }});
    editor.add_command({.id = "view.close_panel",
                        .title = "Close Panel",
                        .icon = icon::close,
                        .menu = "View",
                        .group = 10,
                        .enabled = any_focused,
                        .run = [&editor] { editor.dock().close(editor.dock().focused()); }});
}

/// A project opens in the layout that it was left in, and at first in the one for what it has.
void restore_layout(EditorFrame& editor) {
    LayoutSet& set = editor.app_state().layouts;
    const Workspace& workspace = editor.workspace();
    const bool has_world = !workspace.paths(DocumentKind::world).empty();
    const std::string key = project_key(editor.launch().project, "layout");
    const std::string name = editor.settings().get(key, has_world ? "World" : "Rooms");
    for (std::size_t i = 0; i < set.layouts.size(); ++i) {
        if (set.layouts[i].name == name) set.current = i;
    }
    for (NamedLayout& named : set.layouts) {
        // PLAY put the console in front, and it has nothing to show now.
        DockLayout& layout = named.layout;
        if (is_in_front(layout, "console") && is_open(layout, "problems") &&
            group_of(layout, "console") == group_of(layout, "problems"))
            open_panel(layout, "problems");
    }
    editor.on_frame([&editor, &set, key] { editor.settings().set(key, set.layouts[set.current].name); });
}

void add_layout_commands(EditorFrame& editor) {
    LayoutSet& set = editor.app_state().layouts;
    const auto end_maximized = [&editor] {
        if (editor.dock().maximized()) editor.dock().toggle_maximized({});
    };
    for (std::size_t i = 0; i < set.layouts.size(); ++i) {
        editor.add_command({.id = fmt::format("view.layout.{}", i + 1),
                            .title = set.layouts[i].name + " Layout",
                            .menu = "View",
                            .group = 20,
                            .keys = {fmt::format("Alt+{}", i + 1)},
                            .checked = [&set, i] { return set.current == i; },
                            .run =
                                [&set, i, end_maximized] {
                                    end_maximized();
                                    set.current = i;
                                }});
    }
    editor.add_command({.id = "view.reset_layout",
                        .title = "Reset Layout",
                        .icon = icon::reload,
                        .menu = "View",
                        .group = 20,
                        .run = [&set, end_maximized] {
                            end_maximized();
                            reset_layout(set);
                        }});
}

void add_look_commands(EditorFrame& editor) {
    AppState& state = editor.app_state();
    for (const bool dark : {true, false}) {
        editor.add_command({.id = dark ? "view.dark" : "view.light",
                            .title = dark ? "Dark Look" : "Light Look",
                            .icon = dark ? icon::moon : icon::sun,
                            .menu = "View",
                            .group = 80,
                            .checked = [&state, dark] { return state.dark() == dark; },
                            .run = [&state, dark] { state.set_dark(dark); }});
    }

    const auto step_scale = [&state](int steps) {
        state.choose_scale((static_cast<int>(std::lround(state.scale() * 100 / scale_step)) + steps) * scale_step);
    };
    const std::string menu = "View/Interface Scale";
    editor.add_command({.id = "view.scale.up",
                        .title = "Larger Interface",
                        .icon = icon::zoom_in,
                        .menu = menu,
                        .group = 80,
                        .keys = {"Ctrl++"},
                        .run = [step_scale] { step_scale(1); }});
    editor.add_command({.id = "view.scale.down",
                        .title = "Smaller Interface",
                        .icon = icon::zoom_out,
                        .menu = menu,
                        .group = 80,
                        .keys = {"Ctrl+-"},
                        .run = [step_scale] { step_scale(-1); }});
    editor.add_command({.id = "view.scale.monitor",
                        .title = "Scale of the Monitor",
                        .menu = menu,
                        .group = 81,
                        .keys = {"Ctrl+0"},
                        .checked = [&state] { return !state.chosen_scale(); },
                        .run = [&state] { state.choose_scale({}); }});
    for (int percent = least_scale; percent <= greatest_scale; percent += scale_step) {
        editor.add_command({.id = fmt::format("view.scale.{}", percent),
                            .title = fmt::format("Scale {}%", percent),
                            .menu = menu,
                            .group = 81,
                            .checked = [&state, percent] { return state.chosen_scale() == percent; },
                            .run = [&state, percent] { state.choose_scale(percent); }});
    }
}

void draw_help_hints(Editor& editor) {
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 0.6F);
    if (widgets::button("Ctrl+P  Commands", widgets::ButtonStyle::flat)) editor.run("view.palette");
    ImGui::SameLine(0, 0);
    if (widgets::button("F1  Shortcuts", widgets::ButtonStyle::flat)) editor.run("help.shortcuts");
    ImGui::PopStyleVar();
}

void show_manual(Editor& editor) {
    const std::string path = to_utf8(manual_path());
    editor.ask(
        {.title = "Manual",
         .text = fmt::format("The manual is in Markdown, and has a ten-minute tutorial. Its first page is\n\n{}", path),
         .choices = {{"Close", Choice::Role::cancel},
                     {"Copy Path", Choice::Role::primary, [&editor, path] { editor.set_clipboard(path); }}}});
}

void show_about(Editor& editor) {
    editor.ask(
        {.title = "tile2d " TILE2D_VERSION,
         .text =
             "A level editor and engine for games whose levels are generated from hand-made pieces. MIT licence.\n\n"
             "The interface is drawn with Dear ImGui, in the fonts Inter, DejaVu, Droid Sans Fallback and Fork "
             "Awesome.",
         .choices = {{"Close", Choice::Role::cancel}}});
}

}  // namespace

void add_view_commands(EditorFrame& editor) {
    editor.add_command({.id = "view.palette",
                        .title = "Find a Command…",
                        .icon = icon::search,
                        .menu = "View",
                        .group = 0,
                        .keys = {"Ctrl+P", "Ctrl+Shift+P"},
                        .run = [&editor] { editor.palette().open(); }});
    if (editor.has_project()) {
        add_panel_commands(editor);
        add_layout_commands(editor);
        restore_layout(editor);
    }
    add_look_commands(editor);
    editor.add_status({.order = 1000, .draw = [&editor] { draw_help_hints(editor); }});
    editor.add_command({.id = "help.shortcuts",
                        .title = "Keyboard Shortcuts",
                        .icon = icon::keyboard,
                        .menu = "Help",
                        .keys = {"F1"},
                        .run = [&editor] { show_shortcut_sheet(editor); }});
    editor.add_command(
        {.id = "help.manual", .title = "Manual", .icon = icon::file_text, .menu = "Help", .run = [&editor] {
             show_manual(editor);
         }});
    editor.add_command(
        {.id = "help.about", .title = "About tile2d", .icon = icon::info, .menu = "Help", .run = [&editor] {
             show_about(editor);
         }});
}

}  // namespace tile2d::editor
