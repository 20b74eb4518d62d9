#pragma once

#include <memory>
#include <vector>

#include "model/tools/room_variants.hpp"
#include "model/tools/toolbox.hpp"
#include "ui/forms/fields.hpp"
#include "ui/shell/panel.hpp"
#include "ui/widgets/picture.hpp"

namespace tile2d::editor {

class Editor;

/// What differs in the open room from seed to seed: its groups, `vary` symbols and pieces, under a strip of rolls.
class VariationPanel final : public Panel {
public:
    VariationPanel(Editor& editor, RoomVariants& variants, Toolbox& toolbox);
    void draw() override;

private:
    struct Card {
        std::shared_ptr<const Floor> floor;
        int scale = 0;
        Picture picture;
    };

    void draw_strip();
    /// Each returns whether its subject is to go.
    bool draw_group(SpawnGroup& group, int index);
    bool draw_variation(Variation& variation);
    bool draw_piece(Piece& piece);
    void draw_adding();
    void store(const char* label);

    Editor& editor_;
    RoomVariants& variants_;
    Toolbox& toolbox_;
    NameInput input_;
    Room room_;
    std::vector<Card> cards_;
};

}  // namespace tile2d::editor
