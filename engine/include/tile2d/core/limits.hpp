#pragma once

#include <cstddef>

/// Input past any of these is refused with a message.
namespace tile2d::limits {

inline constexpr std::size_t file_bytes = std::size_t{16} << 20U;
inline constexpr int rooms = 10'000;
inline constexpr int catalog_entries = 10'000;
inline constexpr int weight = 1'000'000;
inline constexpr int slots_per_side = 64;
inline constexpr int min_slot_size = 8;
inline constexpr int max_slot_size = 64;
inline constexpr int min_corridor_width = 1;
inline constexpr int max_corridor_width = 4;
inline constexpr int min_room_side = 5;
inline constexpr int themes = 36;
inline constexpr int locks = 16;
inline constexpr int rules = 64;
inline constexpr int depth = 1'000'000;
inline constexpr int blueprint_side = 1024;
inline constexpr int json_nesting = 64;
inline constexpr int region_side = 8192;
inline constexpr int image_side = 8192;

}  // namespace tile2d::limits
