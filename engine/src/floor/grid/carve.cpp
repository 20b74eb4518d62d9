#include <algorithm>
#include <cstdlib>

#include "floor/bit_rows.hpp"
#include "floor/grid/stages.hpp"

namespace tile2d::floor_stages {
namespace {

/// One end of a link.
struct LinkEnd {
    const LayoutNode& node;
    const std::vector<Opening>& openings;
    /// Into `openings`.
    std::size_t chosen;

    const Opening& opening() const { return openings[chosen]; }
};

LinkEnd draw_opening(const LayoutNode& node, Side side) {
    const auto& openings = node.posed->openings[static_cast<int>(side)];
    // A quarter of one hash for each side.
    const std::uint64_t pick = roll(node.dice, Channel::door).bits() >> (16U * static_cast<unsigned>(side)) & 0xffffU;
    return {node, openings, static_cast<std::size_t>(pick * openings.size() >> 16U)};
}

/// Looks on from the doors that were drawn for two of one kind. Without any, both open as plain doors.
void match_door_kinds(Layout& layout, LinkEnd& a, LinkEnd& b) {
    if (!a.opening().is_door || !b.opening().is_door) return;
    for (std::size_t i = 0; i < a.openings.size(); ++i) {
        for (std::size_t j = 0; j < b.openings.size(); ++j) {
            const std::size_t of_a = (a.chosen + i) % a.openings.size();
            const std::size_t of_b = (b.chosen + j) % b.openings.size();
            if (a.openings[of_a].kind != b.openings[of_b].kind) continue;
            a.chosen = of_a;
            b.chosen = of_b;
            return;
        }
    }
    for (const LinkEnd* end : {&a, &b}) {
        if (end->opening().kind == plain_door) continue;
        for_each_cell(moved(end->opening().mouth, end->node.origin()), [&](Point cell) {
            layout.shafts.push_back({cell, plain_door});
        });
    }
}

/// Returns the mouth.
Rect cut_opening(Layout& layout, const LinkEnd& end) {
    for (const Rect cut : end.opening().cuts) layout.cuts.push_back(moved(cut, end.node.origin()));
    return moved(end.opening().mouth, end.node.origin());
}

/// A link to the south is a link to the east with x and y swapped.
template <Side Towards>
constexpr Rect as_eastward(Rect rect) {
    return Towards == Side::east ? rect : Rect{rect.y, rect.x, rect.height, rect.width};
}

/// The cells between two doors of an eastward link, each cut down to the rows from which a walk can set out.
constexpr int cells_between(Rect a, Rect b) {
    return b.x - a.right() + std::max({0, a.y - b.bottom() + 1, b.y - a.bottom() + 1});
}

/// The rows of `door` that open onto a corridor of `width` at `lane`.
constexpr Rect within_lane(Rect door, int lane, int width) {
    const int top = std::max(door.y, lane);
    return {door.x, top, door.width, std::min(door.bottom(), lane + width) - top};
}

template <Side Towards>
void route_corridor(FloorWork& work, int from_slot) {
    Layout& layout = work.layout;
    const SlotGraph& graph = work.grid.graph;
    const int to_slot = graph.neighbour(from_slot, Towards);
    const Slot& from = graph[from_slot];
    const Slot& to = graph[to_slot];
    LinkEnd way_out = draw_opening(layout.nodes[from.placed], Towards);
    LinkEnd way_in = draw_opening(layout.nodes[to.placed], opposite(Towards));
    if (way_out.opening().kind != way_in.opening().kind) match_door_kinds(layout, way_out, way_in);
    const Rect from_door = cut_opening(layout, way_out);
    const Rect to_door = cut_opening(layout, way_in);

    const int width = work.tables.settings.corridor_width;
    const Rect a = as_eastward<Towards>(way_out.node.placed.area);
    const Rect b = as_eastward<Towards>(way_in.node.placed.area);
    const int seam = (Towards == Side::east ? to.place.x : to.place.y) * work.tables.settings.slot_size - width / 2;
    const int a_lane = a.y + way_out.opening().lane;
    const int b_lane = b.y + way_in.opening().lane;
    const auto cut = [&](Rect run) { layout.cuts.push_back(as_eastward<Towards>(run)); };
    cut({a.right(), a_lane, seam + width - a.right(), width});
    cut({seam, std::min(a_lane, b_lane), width, std::abs(a_lane - b_lane) + width});
    cut({seam, b_lane, b.x - seam, width});

    // Where the bend runs along a room, its door opens onto that too.
    const Rect a_door = as_eastward<Towards>(from_door);
    const Rect b_door = as_eastward<Towards>(to_door);
    const int length = cells_between(seam == a.right() ? a_door : within_lane(a_door, a_lane, width),
                                     seam + width == b.x ? b_door : within_lane(b_door, b_lane, width));

    // A gate stands on the border of the room that it guards, where the one opening of that side is the only way in.
    const bool gate_at_from = from.gate >= 0 && from.parent == to_slot;
    const int gate = gate_at_from ? from.gate : to.parent == from_slot ? to.gate : -1;
    const int lock = gate < 0 ? -1 : work.tables.grid.locks[gate].number;
    layout.edges.push_back({{from.placed, to.placed, lock, -1, from_door, to_door, length}, -1, gate_at_from});
}

}  // namespace

void centre_rooms_in_slots(FloorWork& work) {
    Layout& layout = work.layout;
    SlotGraph& graph = work.grid.graph;
    const int slot_size = work.tables.settings.slot_size;
    layout.size = {graph.size.width * slot_size, graph.size.height * slot_size};
    int placed = 0;
    for (const int index : graph.used) {
        Slot& slot = graph[index];
        const RoomTables& tables = *work.tables.room_tables[slot.room];
        const PosedRoom& room = tables.poses[roll(slot.dice, Channel::pose).below(tables.poses.size())];
        const Point margin{(slot_size - room.size.width) / 2, (slot_size - room.size.height) / 2};
        LayoutNode& node = layout.add_node(slot.room, tables, room, slot.place * slot_size + margin, slot.dice);
        node.placed.slot = slot.place;
        node.placed.rule = slot.rule;
        node.essential = slot.rule >= 0;
        slot.placed = placed++;
    }
    layout.start = graph[graph.start].placed;
    layout.exit = graph[graph.exit].placed;
}

void route_corridors(FloorWork& work) {
    for (const int slot : work.grid.graph.used) {
        const unsigned links = work.grid.graph[slot].links;
        if ((links & side_bit(Side::east)) != 0) route_corridor<Side::east>(work, slot);
        if ((links & side_bit(Side::south)) != 0) route_corridor<Side::south>(work, slot);
    }
}

}  // namespace tile2d::floor_stages
