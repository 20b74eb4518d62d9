#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "view/screen.hpp"

namespace descent {

enum class MenuItem : std::uint8_t { resume, try_again, new_raid, quit };

struct Menu {
    std::string title;
    Color color;
    std::vector<MenuItem> items;
    /// Index into `items`.
    int selected = 0;

    /// The index of the item at a pixel of the screen.
    std::optional<int> item_at(tile2d::Point pixel) const;
    void draw(Framebuffer& frame) const;
};

}  // namespace descent
