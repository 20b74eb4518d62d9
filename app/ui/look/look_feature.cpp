#include <fmt/format.h>

#include <functional>
#include <tile2d/core/files.hpp>
#include <tile2d/core/text.hpp>

#include "ui/forms/document_prompts.hpp"
#include "ui/look/look_panel.hpp"
#include "ui/look/tiles_panel.hpp"
#include "ui/look/tileset_prompts.hpp"
#include "ui/room/room_canvas.hpp"
#include "ui/shell/editor.hpp"
#include "ui/shell/features.hpp"
#include "ui/style/icons.hpp"

namespace tile2d::editor {
namespace {

/// Names the rules that drew the hovered cell.
class RuleNames final : public RoomOverlay {
public:
    RuleNames(const Workspace& workspace, const RoomCanvas& canvas) : workspace_(workspace), canvas_(canvas) {}

    std::string describe(const RoomFile& /*file*/, Point cell) override {
        if (!canvas_.dressing()) return {};
        const std::shared_ptr<const Looks> looks = workspace_.looks();
        std::vector<std::string> names;
        for (const ArtLayer& layer : canvas_.dressing()->layers) {
            for (const ArtTile& tile : layer.tiles) {
                if (tile.cell != cell || tile.rule >= std::ssize(looks->rules())) continue;
                names.push_back(tile.rule < 0 ? layer.name + " (painted)"
                                              : fmt::format("{} / {}", layer.name, looks->rules()[tile.rule].name));
            }
        }
        return names.empty() ? "no rule draws it" : fmt::format("drawn by {}", fmt::join(names, ", "));
    }

private:
    const Workspace& workspace_;
    const RoomCanvas& canvas_;
};

void add_look_commands(OpenLook& look) {
    Editor& editor = look.editor;
    Workspace& workspace = editor.workspace();
    const auto add = [&](const std::string& id, const char* title, const char* glyph, bool needs_look,
                         std::function<void()> run) {
        editor.add_command({.id = "look." + id,
                            .title = title,
                            .icon = glyph,
                            .menu = "Room/Art",
                            .group = 90,
                            .enabled =
                                [&workspace, needs_look] {
                                    return !workspace.in_drag() && (!needs_look || !workspace.selection().look.empty());
                                },
                            .run = std::move(run)});
    };
    add("add_tileset", "Add Tileset…", icon::image, false, [&look] {
        look.editor.choose_file(
            {.title = "Choose an image of tiles",
             .extensions = {".png"},
             .chosen = [&look](const std::filesystem::path& image) { ask_for_tileset(look, image); }});
    });
    add("template", "Rules from a Template…", icon::magic, true, [&look] { ask_for_template(look); });
    add("new", "New Look Like This One", icon::add, true,
        [&editor] { show_document(editor, add_look_like_selected(editor.workspace())); });
    add("rename", "Rename Look…", icon::rename, true,
        [&editor] { ask_to_rename(editor, editor.workspace().selection().look); });
    add("delete", "Delete Look…", icon::trash, true,
        [&editor] { ask_to_delete(editor, editor.workspace().selection().look); });
}

}  // namespace

void add_look_feature(Editor& editor, RoomCanvas& canvas) {
    auto& look = editor.keep<OpenLook>(editor);
    editor.add_panel<LookPanel>(look);
    editor.add_panel<TilesPanel>(look, canvas.toolbox());
    canvas.add_overlay(editor.keep<RuleNames>(editor.workspace(), canvas));
    add_look_commands(look);
    editor.on_open_file([&look](const std::filesystem::path& file) {
        if (!equal_folded(to_utf8(file.extension()), ".png")) return false;
        ask_for_tileset(look, file);
        return true;
    });
}

}  // namespace tile2d::editor
