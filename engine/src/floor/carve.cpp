#include <algorithm>
#include <cstdlib>

#include "floor/work.hpp"

namespace tile2d::floor_stages {
namespace {

/// Opens `height` rows from `origin`; `row(i)` gives the cells of each, at most `width` <= 64 of them.
template <class Row>
void open_rows(BitGrid& open, Point origin, int width, int height, Row row) {
    const int shift = origin.x & 63;
    std::uint64_t* words = &open.words()[open.index(origin)];
    for (int y = 0; y < height; ++y) words[y] |= row(y) << shift;
    if (shift + width <= 64) return;
    words += open.size().height;
    for (int y = 0; y < height; ++y) words[y] |= row(y) >> (64 - shift);
}

void open_rect(BitGrid& open, Rect rect) {
    const std::uint64_t cells = ~std::uint64_t{0} >> (64 - rect.width);
    open_rows(open, rect.origin(), rect.width, rect.height, [cells](int) { return cells; });
}

const Opening& open_side(FloorWork& work, const Slot& slot, Side side) {
    const auto& openings = work.placements[slot.placed].posed->openings[static_cast<int>(side)];
    // A quarter of one hash for each side.
    const std::uint64_t pick = roll(slot.dice, Channel::door).bits() >> (16U * static_cast<unsigned>(side)) & 0xffffU;
    const Opening& opening = openings[pick * openings.size() >> 16U];
    const Rect room = work.floor.rooms[slot.placed].area;
    for (const Rect cut : opening.cuts) {
        open_rect(work.floor.open, {room.x + cut.x, room.y + cut.y, cut.width, cut.height});
    }
    return opening;
}

/// On the room's own border, where the one opening of that side is the only way through.
int raise_gate(FloorWork& work, const Slot& slot, const Opening& opening) {
    const Point origin = work.floor.rooms[slot.placed].area.origin();
    for (const Point cell : opening.mouth) {
        place_entity(work, {work.tables.locks[slot.gate].door, origin + cell, EntitySource::lock, slot.gate});
    }
    return slot.gate;
}

/// A link to the south is a link to the east with x and y swapped.
template <Side Towards>
constexpr Rect as_eastward(Rect rect) {
    return Towards == Side::east ? rect : Rect{rect.y, rect.x, rect.height, rect.width};
}

template <Side Towards>
void cut_corridor(FloorWork& work, int from_slot) {
    const int to_slot = work.graph.neighbour(from_slot, Towards);
    const Slot& from = work.graph[from_slot];
    const Slot& to = work.graph[to_slot];
    const Opening& way_out = open_side(work, from, Towards);
    const Opening& way_in = open_side(work, to, opposite(Towards));

    const int width = work.tables.settings.corridor_width;
    const Rect a = as_eastward<Towards>(work.floor.rooms[from.placed].area);
    const Rect b = as_eastward<Towards>(work.floor.rooms[to.placed].area);
    const int seam = (Towards == Side::east ? to.place.x : to.place.y) * work.tables.settings.slot_size - width / 2;
    const int a_lane = a.y + way_out.lane;
    const int b_lane = b.y + way_in.lane;
    const auto cut = [&](Rect run) { open_rect(work.floor.open, as_eastward<Towards>(run)); };
    cut({a.right(), a_lane, seam + width - a.right(), width});
    cut({seam, std::min(a_lane, b_lane), width, std::abs(a_lane - b_lane) + width});
    cut({seam, b_lane, b.x - seam, width});

    int lock = -1;
    if (to.gate >= 0 && to.parent == from_slot) lock = raise_gate(work, to, way_in);
    if (from.gate >= 0 && from.parent == to_slot) lock = raise_gate(work, from, way_out);
    work.floor.corridors.push_back({from.placed, to.placed, lock});
}

Point centre_tile(const FloorWork& work, int room) {
    return work.floor.rooms[room].area.origin() + work.placements[room].posed->centre;
}

}  // namespace

void stamp_rooms(FloorWork& work) {
    Floor& floor = work.floor;
    const int slot_size = work.tables.settings.slot_size;
    floor.rooms.resize(work.graph.used.size());
    work.placements.resize(work.graph.used.size());
    int placed = 0;
    for (const int index : work.graph.used) {
        Slot& slot = work.graph[index];
        const RoomTables& tables = *work.tables.room_tables[slot.room];
        const PosedRoom& room = tables.poses[roll(slot.dice, Channel::pose).below(tables.poses.size())];
        const Size size = room.size;
        const Point origin =
            slot.place * slot_size + Point{(slot_size - size.width) / 2, (slot_size - size.height) / 2};
        open_rows(floor.open, origin, size.width, size.height, [rows = room.rows.data()](int y) { return rows[y]; });
        floor.rooms[placed] = {
            slot.room, slot.place, {origin.x, origin.y, size.width, size.height}, room.pose, slot.rule};
        work.placements[placed] = {index, &tables, &room};
        slot.placed = placed++;
    }
    floor.start_room = work.graph[work.graph.start].placed;
    floor.exit_room = work.graph[work.graph.exit].placed;
    floor.start = centre_tile(work, floor.start_room);
    floor.exit = centre_tile(work, floor.exit_room);
    work.taken.set(floor.start);
    work.taken.set(floor.exit);
}

void cut_corridors(FloorWork& work) {
    for (const int slot : work.graph.used) {
        const unsigned links = work.graph[slot].links;
        if ((links & side_bit(Side::east)) != 0) cut_corridor<Side::east>(work, slot);
        if ((links & side_bit(Side::south)) != 0) cut_corridor<Side::south>(work, slot);
    }
}

}  // namespace tile2d::floor_stages
