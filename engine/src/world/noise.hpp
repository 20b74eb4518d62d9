#pragma once

#include <cstdint>
#include <span>
#include <tile2d/content/world.hpp>
#include <tile2d/core/random.hpp>
#include <vector>

// Fractal gradient noise in 16-bit fixed point. Every world depends on this arithmetic: it must never change.
namespace tile2d {

/// The standard deviation of every noise, whatever its shape. The mean is 0.
inline constexpr int noise_deviation = 2450;

/// Rows are computed in whole vectors, so their lengths are multiples of this.
inline constexpr int noise_lanes = 32;
inline constexpr int widest_noise = 256;

struct NoiseOctave {
    /// Lattice squares for each cell, in 1/65536.
    std::uint32_t step_x = 0;
    std::uint32_t step_y = 0;
    /// 32767 is 1.
    std::int16_t amplitude = 0;
};

using Noise = std::vector<NoiseOctave>;

Noise compile_noise(const NoiseShape& shape);

/// The value that `share` of all cells lie above.
int noise_above(Fixed share);

/// A point of the lattice: a height, 8192 for 1, and a slope, 16384 for 1.
struct NoiseKnot {
    std::int16_t value = 0;
    std::int16_t slope_x = 0;
    std::int16_t slope_y = 0;
};

/// One row of one octave's lattice. Each is slid sideways by its own `shift`, so that knots form no columns.
struct NoiseRow {
    std::uint64_t key = 0;

    /// In 1/65536 of a square.
    constexpr std::uint32_t shift() const { return static_cast<std::uint32_t>(key >> 48U); }
    NoiseKnot knot(std::int64_t column) const;
};

inline NoiseKnot NoiseRow::knot(std::int64_t column) const {
    // A sine of 32 steps, and a quarter more for the cosine. No direction lies along an axis.
    static constexpr std::int16_t wave[40] = {
        1568,   4645,  7542,  10150, 12368, 14111,  15311,  15923,  15923,  15311,  14111,  12368,  10150,  7542,
        4645,   1568,  -1568, -4645, -7542, -10150, -12368, -14111, -15311, -15923, -15923, -15311, -14111, -12368,
        -10150, -7542, -4645, -1568, 1568,  4645,   7542,   10150,  12368,  14111,  15311,  15923};
    const std::uint64_t bits = mix(key + static_cast<std::uint64_t>(column) * 0x9e3779b97f4a7c15U);
    // With heights of 0, as in Perlin's noise, every tunnel would run through the knots.
    const auto value = static_cast<std::int16_t>(static_cast<int>(bits >> 51U) - 4096);
    return {value, wave[(bits & 31U) + 8], wave[bits & 31U]};
}

/// Writes `area` row by row from its lowest y. Its width is a multiple of noise_lanes, at most widest_noise.
void fill_noise(const Noise& noise, Dice dice, Rect area, std::span<std::int16_t> out);

/// Which cells of a block a NoiseField takes.
struct FieldCut {
    /// Compare minus the magnitude of the noise, not the noise itself.
    bool bands = false;
    std::int16_t threshold = 0;
    /// Within `margin` cells of the top or the bottom, the threshold rises by `rise` for each cell.
    std::int16_t margin = 0;
    std::int16_t rise = 0;
    TileId tile = empty_tile;
};

/// Sets the chosen cells of `tiles`. It and `values` hold rows as long as `highest` and `lowest`, which give each
/// column's highest and lowest row that may change. The first row here has the number `first_row`.
void cut_field(const FieldCut& cut, std::span<const std::int16_t> values, std::span<const std::int16_t> highest,
               std::span<const std::int16_t> lowest, int first_row, std::span<TileId> tiles);

}  // namespace tile2d
