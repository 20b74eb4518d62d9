#pragma once

#include <cstdint>
#include <string>
#include <tile2d/content/room.hpp>
#include <vector>

#include "ui/shell/editor.hpp"
#include "ui/widgets/picture.hpp"

namespace tile2d::editor {

/// The room in every pose that its `transform` allows, from above.
class PosesPanel final : public Panel {
public:
    explicit PosesPanel(Editor& editor);

    void draw() override;

private:
    struct Card {
        std::string name;
        /// The earlier pose that looks exactly like it, if any.
        std::string same_as;
        Picture picture;
    };

    void draw_switches(const RoomFile& file);
    void make_cards(const Room& room, int scale);
    static void draw_card(const Card& card, float width, float side);

    Editor& editor_;
    std::vector<Card> cards_;
    std::string path_;
    std::uint64_t revision_ = 0;
    int scale_ = 0;
};

}  // namespace tile2d::editor
