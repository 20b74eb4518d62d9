#include <algorithm>
#include <tile2d/render/shading.hpp>

namespace tile2d {

Color over_translucent(Color top, Color bottom) {
    if (top.a == 0) return bottom;
    const int alpha = top.a + (bottom.a * (255 - top.a) + 127) / 255;
    return with_alpha(mixed(bottom, top, top.a * 255 / alpha), alpha);
}

Color shaded(Color color, int percent) {
    percent = std::clamp(percent, 0, 200);
    if (percent > 100) return mixed(color, {255, 250, 232}, (percent - 100) * 255 / 100);
    // The lean is strongest in the half tones, so that 0 is black and 100 the colour itself.
    const int lean = percent * (100 - percent);
    const auto channel = [&](int value, int bias) {
        return static_cast<std::uint8_t>(std::clamp(value * percent / 100 + lean * bias / 2500, 0, 255));
    };
    return {channel(color.r, -2), channel(color.g, -1), channel(color.b, 10), color.a};
}

Color light_ramp(std::uint8_t level) {
    const int lean = level * (255 - level) / 255;
    return {static_cast<std::uint8_t>(level - lean / 5), level, static_cast<std::uint8_t>(level + lean / 2)};
}

Color lit(Color color, std::uint8_t level) { return multiplied(color, light_ramp(level)); }

}  // namespace tile2d
