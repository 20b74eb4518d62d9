#include <fmt/core.h>

#include <memory>
#include <random>

#include "model/play/play_command.hpp"
#include "model/play/room_visit.hpp"
#include "model/workspace/workspace.hpp"
#include "ui/lab/expectation_search.hpp"
#include "ui/lab/lab.hpp"
#include "ui/shell/features.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

void add_seed_commands(Lab& lab) {
    const auto add = [&](Command command) {
        command.menu = "Floor";
        lab.editor.add_command(std::move(command));
    };
    const auto show_seed = [&lab](Seed seed) { lab.show({seed, lab.preview.depth()}); };
    add({.id = "floor.preview",
         .title = "Show Floor Preview",
         .icon = icon::floor,
         .group = 10,
         .keys = {"F5"},
         .run = [&lab] { lab.editor.show_panel("preview"); }});
    add({.id = "floor.next_seed",
         .title = "Next Seed",
         .icon = icon::next,
         .group = 20,
         .keys = {"F6"},
         .repeats = true,
         .run = [&lab, show_seed] { show_seed(next_seed(lab.preview.seed())); }});
    add({.id = "floor.random_seed",
         .title = "Random Seed",
         .icon = icon::dice,
         .group = 20,
         .keys = {"Ctrl+F6"},
         .run = [show_seed] { show_seed(std::random_device()()); }});
    add({.id = "floor.back",
         .title = "Back",
         .icon = icon::arrow_left,
         .group = 20,
         .keys = {"Shift+F6", "Alt+Left"},
         .repeats = true,
         .enabled = [&lab] { return lab.history.can_go_back(); },
         .run = [&lab] { lab.show(lab.history.go_back()); }});
    add({.id = "floor.forward",
         .title = "Forward",
         .icon = icon::arrow_right,
         .group = 20,
         .keys = {"Alt+Right"},
         .repeats = true,
         .enabled = [&lab] { return lab.history.can_go_forward(); },
         .run = [&lab] { lab.show(lab.history.go_forward()); }});
    add({.id = "floor.deeper",
         .title = "Next Depth",
         .icon = icon::down,
         .group = 30,
         .keys = {"PgDn"},
         .repeats = true,
         .run = [&lab] { lab.preview.set_depth(lab.preview.depth() + 1); }});
    add({.id = "floor.shallower",
         .title = "Previous Depth",
         .icon = icon::up,
         .group = 30,
         .keys = {"PgUp"},
         .repeats = true,
         .enabled = [&lab] { return lab.preview.depth() > 1; },
         .run = [&lab] { lab.preview.set_depth(lab.preview.depth() - 1); }});
    add({.id = "floor.bookmark",
         .title = "Bookmark This Floor…",
         .icon = icon::bookmark,
         .group = 40,
         .keys = {"Ctrl+B"},
         .run = [&lab] { ask_to_bookmark(lab, lab.address()); }});
    add({.id = "floor.copy_seed", .title = "Copy Seed", .icon = icon::copy, .group = 40, .run = [&lab] {
             lab.editor.set_clipboard(std::to_string(lab.preview.seed()));
         }});
}

void add_room_search(Lab& lab) {
    Editor& editor = lab.editor;
    Task& task = editor.keep<Task>(editor.jobs());
    const auto run = [&lab, &editor, &task] {
        task.start([&lab, project = editor.workspace().project(), room = editor.workspace().selection().room,
                    from = lab.address()](Job& job) {
            try {
                const Floor floor =
                    find_room_visit(*project, room, next_seed(from.seed), from.depth, job.cancel_flag()).floor;
                job.post([&lab, found = FloorAddress{floor.seed, floor.depth}] { lab.show(found); });
            } catch (const PlayError& error) {
                job.post([&lab, text = std::string(error.what())] {
                    lab.editor.notify(Tone::warning, "Not shown: " + text);
                });
            }
        });
    };
    editor.add_command({.id = "floor.with_room",
                        .title = "Next Floor with This Room",
                        .icon = icon::search,
                        .menu = "Floor",
                        .group = 20,
                        .keys = {"F7"},
                        .enabled = [&editor] { return editor.workspace().current_room() != nullptr; },
                        .run = run});
}

}  // namespace

void ask_to_bookmark(Lab& lab, FloorAddress address) {
    const Bookmark* old = lab.bookmarks.find(address);
    const auto name = std::make_shared<std::string>(old != nullptr ? old->name : "");
    Prompt prompt{.title = old != nullptr ? "Edit Bookmark" : "Bookmark This Floor",
                  .text = fmt::format("Seed {} at depth {}.", address.seed, address.depth),
                  .body = [name] {
                      if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
                      ImGui::SetNextItemWidth(-1);
                      widgets::input_text("##bookmark_name", *name, "What is special about it?");
                  }};
    if (old != nullptr) {
        prompt.choices.push_back({"Remove", Choice::Role::danger, [&lab, address] { lab.bookmarks.remove(address); }});
    }
    prompt.choices.push_back({"Cancel", Choice::Role::cancel});
    prompt.choices.push_back(
        {"Save", Choice::Role::primary, [&lab, address, name] { lab.bookmarks.set(address, *name); }});
    lab.editor.ask(std::move(prompt));
}

void add_lab_feature(Editor& editor) {
    Lab& lab = editor.keep<Lab>(editor);
    editor.session.preview = &lab.preview;
    add_seed_commands(lab);
    add_room_search(lab);
    add_expectation_search(lab);
    add_preview_panel(lab);
    add_contact_sheet_panel(lab);
    add_statistics_panel(lab);
    add_search_panel(lab);
    add_changes_panel(lab);
    add_why_panel(lab);
}

}  // namespace tile2d::editor
