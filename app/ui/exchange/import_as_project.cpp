#include <utility>

#include "model/exchange/project_import.hpp"
#include "ui/exchange/import_prompt.hpp"
#include "ui/shell/editor_frame.hpp"
#include "ui/shell/new_project.hpp"
#include "ui/shell/projects.hpp"
#include "ui/style/icons.hpp"

namespace tile2d::editor {

void add_import_as_project(EditorFrame& editor) {
    // The start screen has no jobs of its own.
    Jobs& jobs = editor.keep<Jobs>(editor.waker());
    editor.on_frame([&jobs] { jobs.deliver(); });
    const auto make_project = [&editor](const std::shared_ptr<const ProjectImport>& pending, Editor::Action back) {
        ask_for_project_place(
            editor, [pending](const std::filesystem::path& folder) { pending->make_project(folder); }, std::move(back));
    };
    ImportPrompt& prompt = editor.keep<ImportPrompt>(editor, jobs, make_project);
    const auto ask_for_sources = [&editor, &prompt] {
        editor.ask({.title = "New Project from Tiled or LDtk",
                    .text = "Each map or level becomes a room, with its art. Your files stay as they are.",
                    .choices = {{"Cancel", Choice::Role::cancel},
                                {"A Folder of Maps…", Choice::Role::plain, [&prompt] { prompt.choose(true); }},
                                {"A File…", Choice::Role::primary, [&prompt] { prompt.choose(false); }}}});
    };
    editor.add_command({.id = "file.import_project",
                        .title = "New Project from Tiled or LDtk…",
                        .icon = icon::import_file,
                        .menu = "File",
                        .group = 10,
                        .run = ask_for_sources});
    if (editor.has_project()) return;
    editor.on_open_file(
        [&prompt](const std::filesystem::path& path) { return project_above(path).empty() && prompt.take(path); });
}

}  // namespace tile2d::editor
