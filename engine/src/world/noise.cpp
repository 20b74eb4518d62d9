#include "world/noise.hpp"

#include <algorithm>
#include <array>

namespace tile2d {
namespace {

std::int64_t whole_root(std::int64_t square) {
    std::int64_t root = 0;
    for (std::int64_t bit = std::int64_t{1} << 30; bit != 0; bit >>= 1) {
        if ((root + bit) * (root + bit) <= square) root += bit;
    }
    return root;
}

}  // namespace

Noise compile_noise(const NoiseShape& shape) {
    // Features under two cells would be speckle.
    constexpr std::uint32_t finest = 32768;
    Noise noise;
    std::uint32_t step_x = 65536U / static_cast<std::uint32_t>(shape.size.width);
    std::uint32_t step_y = 65536U / static_cast<std::uint32_t>(shape.size.height);
    std::int64_t strength = 32767;
    std::int64_t power = 0;
    for (int octave = 0; octave < shape.octaves; ++octave) {
        noise.push_back({std::min(step_x, finest), std::min(step_y, finest), static_cast<std::int16_t>(strength)});
        power += strength * strength;
        strength = strength * shape.roughness.raw / Fixed::scale;
        // A little over 2, so that the lattices of the octaves never line up.
        step_x = step_x * 67 / 32;
        step_y = step_y * 67 / 32;
    }
    const std::int64_t norm = whole_root(power);
    for (NoiseOctave& octave : noise) octave.amplitude = static_cast<std::int16_t>(octave.amplitude * 32767 / norm);
    return noise;
}

int noise_above(Fixed share) {
    if (share.raw <= 0) return 32767;
    if (share.raw >= Fixed::scale) return -32768;
    if (share.raw > Fixed::scale / 2) return -noise_above(Fixed::whole(1) - share);
    // The upper tail of the normal distribution in ten-thousandths, by quarters of a deviation.
    constexpr std::array<int, 17> tail{5000, 4013, 3085, 2266, 1587, 1056, 668, 401, 228, 122, 62, 30, 13, 6, 2, 1, 0};
    int quarter = 0;
    while (tail[quarter + 1] >= share.raw) ++quarter;
    const int span = tail[quarter] - tail[quarter + 1];
    return static_cast<int>((quarter * span + tail[quarter] - share.raw) * noise_deviation / (4 * span));
}

}  // namespace tile2d
