#include "ui/room/palette_panel.hpp"
#include "ui/room/point_overlay.hpp"
#include "ui/room/poses_panel.hpp"
#include "ui/room/room_canvas.hpp"
#include "ui/room/side_overlay.hpp"
#include "ui/room/spawn_table_panel.hpp"
#include "ui/room/variation_panel.hpp"
#include "ui/shell/features.hpp"

namespace tile2d::editor {

RoomCanvas& add_room_feature(Editor& editor) {
    auto& pictures = editor.keep<EntityPictures>(editor);
    auto& canvas = editor.add_panel<RoomCanvas>(editor);
    editor.add_panel<PalettePanel>(editor, pictures, canvas.toolbox());
    editor.add_panel<SpawnTablePanel>(editor, pictures);
    editor.add_panel<PosesPanel>(editor);
    editor.add_panel<VariationPanel>(editor, canvas.variants(), canvas.toolbox());
    canvas.add_overlay(editor.keep<PointOverlay>());
    canvas.add_overlay(editor.keep<SideOverlay>(editor, canvas));
    return canvas;
}

}  // namespace tile2d::editor
