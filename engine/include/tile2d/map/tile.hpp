#pragma once

#include <cstdint>

namespace tile2d {

enum class Tile : std::uint8_t { wall, floor, door };

/// `#`, `.` or `+`, as in room files and exports.
constexpr char symbol(Tile tile) { return "#.+"[static_cast<int>(tile)]; }

}  // namespace tile2d
