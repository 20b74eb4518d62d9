#pragma once

#include <array>
#include <optional>
#include <span>
#include <tile2d/core/geometry.hpp>

// The shapes that a corridor between two open doors can take, whatever else is there.

namespace tile2d::floor_stages {

/// The opened cells of a door, on the floor.
struct Mouth {
    Rect cells;
    Side side = Side::north;

    constexpr int width() const { return cells.width * cells.height; }
};

struct CorridorShape {
    std::span<const Rect> parts() const { return {storage.data(), static_cast<std::size_t>(count)}; }

    /// Straight runs, each of which overlaps the next in a corner.
    std::array<Rect, 4> storage;
    int count = 0;
    /// A bit for each part that runs up or down.
    unsigned upright = 0;
    /// The cells between the doors on the shortest walk.
    int length = 0;
};

/// The `length` rows of cells straight out of a mouth.
constexpr Rect cells_before(Mouth mouth, int length) {
    return hull(moved(mouth.cells, step(mouth.side)), moved(mouth.cells, step(mouth.side) * length));
}

/// For two mouths that face each other `length` cells apart.
CorridorShape straight_corridor(Mouth from, int length);

inline constexpr int bend_variants = 3;

/// An L, a Z, a U or a hook between two mouths of one width. The variants bend in other places.
std::optional<CorridorShape> bent_corridor(Mouth from, Mouth to, int variant);

}  // namespace tile2d::floor_stages
