#include "view/menu.hpp"

#include <array>
#include <tile2d/render/shading.hpp>
#include <tile2d/render/shapes.hpp>

namespace descent {
namespace {

tile2d::Rect item_box(int index) { return {screen_centre.x - 60, 112 + 22 * index, 120, 18}; }

}  // namespace

std::optional<int> Menu::item_at(tile2d::Point pixel) const {
    for (int index = 0; index < static_cast<int>(items.size()); ++index) {
        if (item_box(index).contains(pixel)) return index;
    }
    return std::nullopt;
}

void Menu::draw(Framebuffer& frame) const {
    constexpr std::array labels{"RESUME", "TRY AGAIN", "NEW RAID", "QUIT"};
    fill_rect(frame, frame.bounds(), with_alpha(ink::night, 150));
    write(frame, {screen_centre.x, 68}, title, color, Align::centre, 5);
    for (int index = 0; index < static_cast<int>(items.size()); ++index) {
        const tile2d::Rect box = item_box(index);
        draw_panel(frame, box);
        if (index == selected) draw_rect(frame, box, ink::gold);
        write(frame, {screen_centre.x, box.y + 4}, labels[static_cast<std::size_t>(items[index])],
              index == selected ? ink::gold : ink::muted, Align::centre, 2);
    }
}

}  // namespace descent
