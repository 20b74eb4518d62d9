#pragma once

#include <cstdint>
#include <tile2d/core/color.hpp>

namespace tile2d {

inline constexpr std::uint8_t full_light = 255;

constexpr Color with_alpha(Color color, int alpha) {
    return {color.r, color.g, color.b, static_cast<std::uint8_t>(alpha)};
}

/// `from` at 0, `to` at 255. The alpha is that of `from`.
constexpr Color mixed(Color from, Color to, int amount) {
    const auto channel = [amount](int a, int b) {
        return static_cast<std::uint8_t>((a * (255 - amount) + b * amount + 127) / 255);
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), from.a};
}

/// Channel by channel, out of 255. The alphas too.
constexpr Color multiplied(Color color, Color by) {
    const auto channel = [](unsigned a, unsigned b) { return static_cast<std::uint8_t>(a * (b + 1) >> 8U); };
    return {channel(color.r, by.r), channel(color.g, by.g), channel(color.b, by.b), channel(color.a, by.a)};
}

/// `top` laid over `bottom`. Either may be translucent.
constexpr Color over(Color top, Color bottom) {
    if (bottom.a == 255 || top.a == 0) return mixed(bottom, top, top.a);
    const int alpha = top.a + (bottom.a * (255 - top.a) + 127) / 255;
    return with_alpha(mixed(bottom, top, top.a * 255 / alpha), alpha);
}

/// `color` at `percent` of its brightness. Shadows lean to blue and highlights to a warm white, as in painted art.
Color shaded(Color color, int percent);

/// What each channel is multiplied by, out of 255, at a light level. Red fades first, so that dark places look cold.
Color light_ramp(std::uint8_t level);

/// `color` as seen at a light level: black at 0, itself at full_light.
Color lit(Color color, std::uint8_t level);

}  // namespace tile2d
