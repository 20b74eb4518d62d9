#pragma once

#include "ui/forms/sprite_field.hpp"
#include "ui/world/world_form.hpp"

namespace tile2d::editor {

class WorldView;

/// Edits `world.json`.
class WorldSettingsPanel final : public Panel {
public:
    WorldSettingsPanel(Editor& editor, WorldView& view);

    void draw() override;

private:
    void draw_layer_list(WorldForm& form);
    void draw_tile_types(WorldForm& form);
    void draw_tile_type(WorldForm& form, int index);

    Editor& editor_;
    WorldView& view_;
    NameInput names_;
    SpriteField sprite_field_{editor_, "None", /*animations=*/false};
    int page_ = 0;
};

}  // namespace tile2d::editor
