#include <algorithm>
#include <tile2d/floor/places.hpp>

namespace tile2d {

Rect surroundings_of(const Floor& floor, const PlacedRoom& placed) {
    if (!floor.content.on_grid()) return placed.area;
    const int side = floor.content.settings().slot_size;
    return {placed.slot.x * side, placed.slot.y * side, side, side};
}

int room_in_slot_at(const Floor& floor, Point cell) {
    if (!floor.content.on_grid()) return room_at(floor, cell);
    if (!Rect{0, 0, floor.size.width, floor.size.height}.contains(cell)) return -1;
    const int slot_size = floor.content.settings().slot_size;
    const Point slot{cell.x / slot_size, cell.y / slot_size};
    const auto found = std::ranges::lower_bound(floor.rooms, slot, reads_before, &PlacedRoom::slot);
    return found != floor.rooms.end() && found->slot == slot ? static_cast<int>(found - floor.rooms.begin()) : -1;
}

}  // namespace tile2d
