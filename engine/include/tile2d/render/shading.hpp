#pragma once

#include <bit>
#include <cstdint>
#include <tile2d/core/color.hpp>

namespace tile2d {

inline constexpr std::uint8_t full_light = 255;

constexpr Color with_alpha(Color color, int alpha) {
    return {color.r, color.g, color.b, static_cast<std::uint8_t>(alpha)};
}

/// `from` at 0, `to` at 255. The alpha is that of `from`.
constexpr Color mixed(Color from, Color to, int amount) {
    // All channels at once, 16 bits to each. The last two steps divide by 255, rounding to the nearest.
    constexpr std::uint64_t low_bytes = 0x00ff00ff00ff00ffU;
    const auto spread = [](Color color) {
        const std::uint64_t bits = std::bit_cast<std::uint32_t>(color);
        return (bits | bits << 24U) & low_bytes;
    };
    std::uint64_t sum = spread(from) * (255 - amount) + spread(to) * amount + 0x0080008000800080U;
    sum += sum >> 8U & low_bytes;
    sum = sum >> 8U & low_bytes;
    constexpr auto alpha = std::bit_cast<std::uint32_t>(Color{0, 0, 0, 255});
    const auto blend = static_cast<std::uint32_t>(sum | sum >> 24U);
    return std::bit_cast<Color>((blend & ~alpha) | (std::bit_cast<std::uint32_t>(from) & alpha));
}

/// Channel by channel, out of 255. The alphas too.
constexpr Color multiplied(Color color, Color by) {
    const auto channel = [](unsigned a, unsigned b) { return static_cast<std::uint8_t>(a * (b + 1) >> 8U); };
    return {channel(color.r, by.r), channel(color.g, by.g), channel(color.b, by.b), channel(color.a, by.a)};
}

/// The slow case of over().
Color over_translucent(Color top, Color bottom);

/// `top` laid over `bottom`. Either may be translucent.
inline Color over(Color top, Color bottom) {
    return bottom.a == 255 ? mixed(bottom, top, top.a) : over_translucent(top, bottom);
}

/// `color` at `percent` of its brightness. Shadows lean to blue and highlights to a warm white, as in painted art.
Color shaded(Color color, int percent);

/// What each channel is multiplied by, out of 255, at a light level. Red fades first, so that dark places look cold.
Color light_ramp(std::uint8_t level);

/// `color` as seen at a light level: black at 0, itself at full_light.
Color lit(Color color, std::uint8_t level);

}  // namespace tile2d
