#include "ui/shell/features.hpp"
#include "ui/world/world_commands.hpp"
#include "ui/world/world_panel.hpp"
#include "ui/world/world_settings_panel.hpp"

namespace tile2d::editor {

void add_world_feature(Editor& editor) {
    WorldView& view = editor.keep<WorldView>(editor.jobs());
    editor.add_panel<WorldPanel>(editor, view);
    editor.add_panel<WorldSettingsPanel>(editor, view);
    add_world_commands(editor, view);
    add_world_export_commands(editor, view);
    editor.on_frame([&editor, &view] {
        editor.session.world_seed = view.seed;
        editor.session.world_spot = view.camera.centre();
    });
}

}  // namespace tile2d::editor
