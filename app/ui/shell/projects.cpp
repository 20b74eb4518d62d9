#include "ui/shell/projects.hpp"

#include <fmt/core.h>

#include <tile2d/core/files.hpp>

#include "model/install.hpp"
#include "model/settings/folder_listing.hpp"
#include "model/settings/recent_projects.hpp"
#include "ui/shell/editor_frame.hpp"
#include "ui/shell/new_project.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

void switch_project(EditorFrame& editor, const Launch& launch) {
    editor.try_to_leave([&state = editor.app_state(), launch] { state.next_launch = launch; });
}

void add_recent_commands(EditorFrame& editor) {
    int number = 0;
    for (const std::filesystem::path& root : recent_projects(editor.settings())) {
        if (root == editor.launch().project) continue;
        editor.add_command({.id = fmt::format("file.recent.{}", ++number),
                            .title = fmt::format("{}  ({})", to_utf8(root.filename()), to_utf8(root.parent_path())),
                            .icon = icon::history,
                            .menu = "File/Open Recent",
                            .group = 10,
                            .run = [&editor, root] { open_path(editor, root); }});
    }
}

}  // namespace

void open_path(EditorFrame& editor, const std::filesystem::path& path) {
    const std::filesystem::path confinement = editor.host().confinement();
    if (!confinement.empty() && !is_within(path, confinement)) return;

    std::error_code ignored;
    const bool whole_project = std::filesystem::is_directory(path, ignored) || path.filename() == "project.json";
    if (!whole_project && editor.open_file(path)) return;

    const std::filesystem::path root = project_above(path);
    const std::string name = to_utf8(path.filename());
    if (root.empty()) {
        editor.notify(Tone::warning,
                      fmt::format("{} is not part of a project: there is no project.json in or above it.", name));
    } else if (!is_same_file(root, editor.launch().project)) {
        switch_project(editor, {root, whole_project ? std::filesystem::path() : path});
    } else {
        editor.notify(Tone::text, whole_project ? "That project is open already."
                                                : fmt::format("{} is not a file that the editor opens.", name));
    }
}

void add_project_commands(EditorFrame& editor) {
    editor.add_command({.id = "file.new_project",
                        .title = "New Project…",
                        .icon = icon::add,
                        .menu = "File",
                        .group = 10,
                        .keys = {"Ctrl+Shift+N"},
                        .run = [&editor] { ask_for_new_project(editor); }});
    editor.add_command({.id = "file.open_project",
                        .title = "Open Project…",
                        .icon = icon::folder_open,
                        .menu = "File",
                        .group = 10,
                        .keys = {"Ctrl+O"},
                        .run = [&editor] {
                            editor.choose_file(
                                {.kind = FileRequest::Kind::folder,
                                 .title = "Open Project",
                                 .folder = editor.launch().project.parent_path(),
                                 .chosen = [&editor](const std::filesystem::path& path) { open_path(editor, path); }});
                        }});
    add_recent_commands(editor);
    editor.add_command({.id = "file.close_project",
                        .title = "Close Project",
                        .icon = icon::close,
                        .menu = "File",
                        .group = 90,
                        .enabled = [&editor] { return editor.has_project(); },
                        .run = [&editor] { switch_project(editor, {}); }});
    editor.add_command(
        {.id = "file.quit",
         .title = "Quit",
         .icon = icon::quit,
         .menu = "File",
         .group = 90,
         .keys = {"Ctrl+Q"},
         .run = [&editor] { editor.try_to_leave([&state = editor.app_state()] { state.quit = true; }); }});
}

void offer_writable_copy(EditorFrame& editor) {
    if (!is_installed_sample(editor.launch().project)) return;
    editor.add_command({.id = "file.copy_sample",
                        .title = "Make a Writable Copy…",
                        .icon = icon::copy,
                        .menu = "File",
                        .group = 10,
                        .run = [&editor] { ask_for_sample_copy(editor); }});
    editor.add_status({.order = 0, .draw = [&editor] {
                           if (widgets::button(std::string(icon::lock) + " Installed sample: make a copy…"))
                               editor.run("file.copy_sample");
                       }});
    ask_for_sample_copy(editor);
}

}  // namespace tile2d::editor
