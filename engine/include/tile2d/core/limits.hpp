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
inline constexpr int slots = slots_per_side * slots_per_side;
/// What a file may say. Generation takes far less: see FloorSettings::max_room_side().
inline constexpr int room_side = 1024;
inline constexpr int tier = 1000;
inline constexpr int danger = 1'000'000;
inline constexpr int danger_budget = 100'000'000;
inline constexpr int loot_count = 10'000;
inline constexpr int entity_radius = 64;
inline constexpr int safe_radius = 8192;
inline constexpr int depth_points = 1000;
inline constexpr int expectations = 256;
inline constexpr int play_arguments = 256;
inline constexpr int words_per_line = 20'000;
inline constexpr int blueprint_side = 1024;
/// Of a Tiled map to import.
inline constexpr int tiled_side = 256;
inline constexpr int tiled_layers = 256;
inline constexpr int tiled_objects = 10'000;
/// In all the layers of one import.
inline constexpr std::size_t import_cells = std::size_t{1} << 24U;
/// The elements and attributes of one file.
inline constexpr int xml_parts = 1'000'000;
inline constexpr int xml_nesting = 28;
inline constexpr int json_nesting = 64;
inline constexpr int region_side = 8192;
inline constexpr int image_side = 8192;
inline constexpr int tile_kinds = 250;
inline constexpr int min_flow_room_side = 3;
inline constexpr int max_flow_room_side = 256;
inline constexpr int flow_rooms = 200;
inline constexpr int flows = 1000;
inline constexpr int looks = 256;
inline constexpr int painted_layers = 256;
inline constexpr int stamp_nesting = 8;

}  // namespace tile2d::limits
