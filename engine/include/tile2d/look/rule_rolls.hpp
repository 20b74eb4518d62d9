#pragma once

#include <tile2d/content/look.hpp>
#include <tile2d/core/random.hpp>

// The rolls and masks of a rule. Cells are counted as BareMap::origin says.

namespace tile2d {

/// What every roll of a map starts from.
constexpr Dice art_dice(Seed seed, int depth) {
    return Dice{seed}.with(static_cast<std::uint64_t>(depth)).with(hash_text("art"));
}

/// The dice of a rule at a cell decide its chance by their high bits, and all else by way of these keys.
enum ArtRoll : std::uint8_t { art_variant, art_jitter_x, art_jitter_y, art_luck };

constexpr bool modulo_holds(const LookRule& rule, Point cell) {
    const Point from = cell - rule.phase;
    const auto is_odd_step = [](int place, int step) { return floor_divide(place, step) & 1; };
    const int x = from.x + (rule.checker == Checker::horizontal ? is_odd_step(cell.y, rule.modulo.height) : 0);
    const int y = from.y + (rule.checker == Checker::vertical ? is_odd_step(cell.x, rule.modulo.width) : 0);
    return x % rule.modulo.width == 0 && y % rule.modulo.height == 0;
}

/// `dice` are the map's.
bool noise_holds(const NoiseMask& mask, Dice dice, Point cell);

}  // namespace tile2d
