#pragma once

#include <cstdint>

namespace tile2d {

/// One RGBA8 pixel, in memory order. Alpha is straight, not premultiplied.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    friend constexpr bool operator==(Color, Color) = default;
};

}  // namespace tile2d
