#pragma once

#include <algorithm>
#include <tile2d/floor/flow_fit.hpp>

#include "floor/flow/graph.hpp"

// Which doors can serve which links, wherever the room is put.

namespace tile2d::floor_stages {

constexpr bool in_side_wall(Side side) { return side == Side::east || side == Side::west; }

inline std::span<const DoorRun> flow_doors(const PosedRoom& room) {
    return std::span(room.doors).first(std::min<std::size_t>(room.doors.size(), most_flow_doors));
}

/// How many links of `width` a run can serve, with wall between them.
constexpr int door_capacity(const DoorRun& door, int width, int body_height) {
    if (body_height > 0 && in_side_wall(door.side)) return door.length() >= body_height ? 1 : 0;
    return door.length() <= width ? 1 : (door.length() + 1) / (width + 1);
}

/// The cells that a link opens at both doors; 0 when it cannot join them.
constexpr int opening_width(const LinkTables& link, const DoorRun& a, const DoorRun& b, int body_height) {
    if (link.ends[0].kind < 0 && a.kind != b.kind) return 0;
    const int least = in_side_wall(a.side) || in_side_wall(b.side) ? body_height : 0;
    const int width = std::min({std::max(link.width, least), a.length(), b.length()});
    return width < least ? 0 : width;
}

/// In the side view, whether a player can get between two links of a room as they need, by these two doors.
inline bool doors_lead(const FlowGraph& graph, const PosedRoom& room, End a, int door_a, End b, int door_b) {
    const auto leads = [&](End from, int in, End to, int out) {
        const bool arrives = graph.edges[from.edge].near_end != from.end || graph.edges[from.edge].needs_back;
        const bool leaves = graph.edges[to.edge].near_end == to.end || graph.edges[to.edge].needs_back;
        return !arrives || !leaves || (room.side.leads[in] >> out & 1U) != 0;
    };
    return leads(a, door_a, b, door_b) && leads(b, door_b, a, door_a);
}

/// Whether a door can serve one end of a link, leaving the room's other links aside.
inline bool door_serves(const FlowGraph& graph, int vertex, const PosedRoom& room, End end, int door) {
    if (!graph.demand_at(end).admits(room.doors[door])) return false;
    const int height = graph.flow->body_height;
    if (height == 0) return true;
    const bool only_way = graph.vertices[vertex].degree == 1;
    return door_capacity(room.doors[door], 1, height) > 0 &&
           (!only_way || doors_lead(graph, room, end, door, end, door));
}

/// The most links of `width` that the room has doors for.
int link_capacity(const PosedRoom& room, int width, int body_height);

/// RoomFit::fits when some pose of the room has a door for each link of the vertex, else what is lacking.
RoomFit fit_of(const FlowGraph& graph, int vertex, const RoomTables& room);

}  // namespace tile2d::floor_stages
