#include <algorithm>
#include <tile2d/look/rule_rolls.hpp>

namespace tile2d {
namespace {

constexpr std::int64_t noise_one = 1 << 12;

/// From 0 to noise_one: random heights on a lattice, eased between.
std::int64_t smooth_noise(Dice dice, std::int64_t x, std::int64_t y) {
    const auto height = [&](int right, int down) {
        return static_cast<std::int64_t>(
            dice.with(Point{static_cast<int>((x >> 12) + right), static_cast<int>((y >> 12) + down)}).bits() >> 52U);
    };
    const auto between = [](std::int64_t from, std::int64_t to, std::int64_t place) {
        const std::int64_t part = place & (noise_one - 1);
        return from + (to - from) * (part * part * (3 * noise_one - 2 * part) >> 24) / noise_one;
    };
    return between(between(height(0, 0), height(1, 0), x), between(height(0, 1), height(1, 1), x), y);
}

}  // namespace

bool noise_holds(const NoiseMask& mask, Dice dice, Point cell) {
    const Dice own = dice.with(hash_text("noise")).with(static_cast<std::uint64_t>(mask.seed));
    const std::int64_t step = std::max<std::int64_t>(1, mask.scale.raw * noise_one / Fixed::scale);
    std::int64_t sum = 0;
    std::int64_t total = 0;
    for (int octave = 0; octave < mask.octaves; ++octave) {
        const std::int64_t strength = std::int64_t{1} << (mask.octaves - 1 - octave);
        const std::int64_t stride = step << octave;
        sum += strength * smooth_noise(own.with(octave), cell.x * stride + stride / 2, cell.y * stride + stride / 2);
        total += strength;
    }
    return sum * Fixed::scale >= mask.level.raw * total * noise_one;
}

}  // namespace tile2d
