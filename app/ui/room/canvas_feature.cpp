#include "ui/canvas/palette_panel.hpp"
#include "ui/room/poses_panel.hpp"
#include "ui/room/room_canvas.hpp"
#include "ui/room/spawn_table_panel.hpp"
#include "ui/shell/features.hpp"

namespace tile2d::editor {

void add_canvas_feature(Editor& editor) {
    auto& pictures = editor.keep<EntityPictures>(editor);
    auto& canvas = editor.add_panel<RoomCanvas>(editor);
    editor.add_panel<PalettePanel>(editor, pictures, canvas.toolbox());
    editor.add_panel<SpawnTablePanel>(editor, pictures);
    editor.add_panel<PosesPanel>(editor);
}

}  // namespace tile2d::editor
