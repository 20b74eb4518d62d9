#pragma once

#include <string>
#include <vector>

#include "model/tools/toolbox.hpp"
#include "model/view/pan_zoom.hpp"
#include "ui/forms/entity_pictures.hpp"

namespace tile2d::editor {

/// The catalog by class. Choosing an entity takes up the spawn brush.
class PalettePanel final : public Panel {
public:
    PalettePanel(Editor& editor, EntityPictures& pictures, Toolbox& toolbox);

    void draw() override;

private:
    void follow_selection();
    std::vector<const Entity*> listed() const;
    void choose(const std::string& id);
    void step_by(int steps);
    void draw_cards(const std::vector<const Entity*>& entities);
    void draw_card(const Entity& entity, ImVec2 size);

    Editor& editor_;
    EntityPictures& pictures_;
    Toolbox& toolbox_;
    /// An EntityClass.
    int tab_ = 0;
    std::string search_;
    std::string followed_;
    bool drag_escaped_ = false;
    bool scroll_to_chosen_ = false;
    WheelSteps wheel_;
};

}  // namespace tile2d::editor
