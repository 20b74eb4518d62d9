#include "ui/forms/upgrade_offer.hpp"

#include <utility>

#include "model/workspace/upgrading.hpp"
#include "ui/shell/editor.hpp"

namespace tile2d::editor {
namespace {

void offer_upgrade(Editor& editor, const std::string& reason, std::function<void()> then) {
    const auto upgrade = [&editor, then = std::move(then)] {
        const std::string focused = editor.workspace().selection().focused;
        if (!upgrade_project(editor.workspace())) return;
        const auto undo = [&editor] {
            if (editor.workspace().undo_label(manifest_file_name) == upgrade_label)
                editor.workspace().undo(manifest_file_name);
        };
        editor.notify(Tone::success, "The project has format 2 now.", {.label = "Undo", .run = undo});
        if (!then) return;
        editor.workspace().select(focused);
        then();
    };
    editor.ask({.title = "Upgrade this project?",
                .text = reason +
                        "\n\nEvery seed keeps its floor and its world. Once you save, a game needs this version of "
                        "tile2d or a later one to read the project.",
                .choices = {{"Cancel", Choice::Role::cancel}, {"Upgrade", Choice::Role::primary, upgrade}}});
}

}  // namespace

void with_format_2(Editor& editor, const std::string& feature, std::function<void()> use) {
    if (!needs_upgrade(editor.workspace())) return use();
    offer_upgrade(editor, feature + " need format 2, and this project has format 1.", std::move(use));
}

void ask_to_upgrade(Editor& editor) {
    offer_upgrade(editor, "Format 2 adds tile kinds, tile art, flows, fields and the side view.", {});
}

}  // namespace tile2d::editor
