#include <algorithm>
#include <tile2d/render/draw_list.hpp>

namespace tile2d {

void DrawList::add(double depth, const Sprite& sprite, Point at, const BlitStyle& style) {
    items_.push_back({depth, &sprite, at, style});
}

void DrawList::flush(Framebuffer& target) {
    std::ranges::stable_sort(items_, {}, &Item::depth);
    for (const Item& item : items_) blit(target, *item.sprite, item.at, item.style);
    items_.clear();
}

}  // namespace tile2d
