#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>

#include "model/jobs/jobs.hpp"
#include "model/workspace/kind_table.hpp"
#include "model/workspace/outside_changes.hpp"
#include "ui/forms/document_prompts.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/project/document_commands.hpp"
#include "ui/project/safekeeping.hpp"
#include "ui/shell/editor.hpp"
#include "ui/shell/features.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

bool open_project_file(Editor& editor, const std::filesystem::path& file) {
    const Workspace& workspace = editor.workspace();
    for (const KindRow& row : document_kinds()) {
        if (!row.place) continue;
        for (const std::string& path : workspace.paths(row.kind)) {
            if (!is_same_file(workspace.root() / to_path(path), file)) continue;
            show_document(editor, path);
            return true;
        }
    }
    return false;
}

void draw_undo_status(const Workspace& workspace) {
    const std::string& path = workspace.selection().focused;
    const std::string label = workspace.undo_label(path);
    if (label.empty()) return;
    widgets::text(fmt::format("{} {}", icon::undo, widgets::ellipsized(label, px(180))), Tone::muted);
    widgets::tooltip(fmt::format("What Undo takes back in {}", path));
}

void draw_unsaved_status(Editor& editor) {
    const std::vector<std::string> paths = editor.workspace().modified_paths();
    if (paths.empty()) return;
    const std::size_t in_conflict = conflicts(editor.workspace()).size();
    const std::string suffix = in_conflict == 0 ? "" : fmt::format(", {} changed on disk", in_conflict);
    widgets::text(fmt::format("{} {} unsaved{}", icon::save, paths.size(), suffix),
                  in_conflict == 0 ? Tone::accent : Tone::warning);
    std::string tip = "Click to save all";
    constexpr std::size_t most = 12;
    for (std::size_t index = 0; index < std::min(paths.size(), most); ++index) tip += '\n' + paths[index];
    widgets::tooltip(tip);
    if (ImGui::IsItemClicked()) editor.run("file.save_all");
}

void update_documents(Editor& editor, Safekeeping& safekeeping) {
    Workspace& workspace = editor.workspace();
    if (workspace.gesture_field() != 0 && editor.key_pressed(Key::escape) && ImGui::IsAnyMouseDown()) {
        workspace.cancel_gesture();
        compat::leave_active_item();
    }
    finish_field_edits(workspace);
    editor.jobs().deliver();
    const std::uint64_t reloads = reload_count(workspace);
    workspace.update();
    // A field that is being typed in keeps its own text, which would bring back what was just replaced.
    if (reload_count(workspace) != reloads) compat::leave_active_item();
    for (Notice& notice : workspace.take_notices()) {
        editor.notify(notice.failure ? Tone::warning : Tone::muted, std::move(notice.text));
    }
    safekeeping.ask_about_conflicts();

    const std::string& name = workspace.manifest().value.name;
    editor.set_title(name.empty() ? to_utf8(workspace.root().filename()) : name, workspace.selection().focused,
                     !workspace.modified_paths().empty());
}

}  // namespace

void add_documents_feature(Editor& editor) {
    editor.session.jobs = &editor.keep<Jobs>(editor.waker());
    editor.session.workspace =
        &editor.keep<Workspace>(WorkspaceOptions{editor.state_folder(), editor.waker(), editor.session.jobs});
    editor.workspace().open(editor.launch().project);

    auto& safekeeping = editor.keep<Safekeeping>(editor);
    editor.set_leave_guard([&safekeeping](const Editor::Action& leave) { safekeeping.guard_leaving(leave); });
    editor.on_open_file([&editor](const std::filesystem::path& file) { return open_project_file(editor, file); });
    // Showing a panel has to wait until every feature has added its own.
    editor.on_frame([&editor, &safekeeping, started = false]() mutable {
        if (!std::exchange(started, true)) {
            const std::filesystem::path& file = editor.launch().file;
            if (!file.empty() && !open_project_file(editor, file)) {
                editor.notify(Tone::warning,
                              fmt::format("{} is not in the folders that project.json names.", to_utf8(file)));
            }
            safekeeping.offer_left_work();
        }
        update_documents(editor, safekeeping);
    });
    add_document_commands(editor, safekeeping);
    editor.add_status({100, [&editor] { draw_undo_status(editor.workspace()); }});
    editor.add_status({105, [&editor] { draw_unsaved_status(editor); }});
    add_rooms_panel(editor);
    add_properties_panel(editor);
    add_problems_panel(editor);
    add_catalog_panel(editor);
    add_floor_settings_panel(editor);
    add_depth_curve_panel(editor);
    add_themes_panel(editor);
}

}  // namespace tile2d::editor
