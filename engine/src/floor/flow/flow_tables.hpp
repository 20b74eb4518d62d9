#pragma once

#include <array>
#include <tile2d/content/flow.hpp>
#include <vector>

#include "core/pool.hpp"
#include "floor/layout.hpp"

// A flow as the generator reads it. Nodes and links are sorted by their keys, so the order of lines decides nothing.

namespace tile2d::floor_stages {

/// A bit for each kind of door, by its index modulo 64: enough to rule doors out.
constexpr std::uint64_t door_kind_bit(KindIndex kind) { return std::uint64_t{1} << (kind % 64U); }

/// What one end of a link asks of a door.
struct DoorDemand {
    /// -1 for any that the other end has too.
    int kind = -1;
    std::uint64_t kinds = ~std::uint64_t{0};
    /// A bit for each Side.
    unsigned sides = 15;

    bool admits(const DoorRun& door) const {
        return (kind < 0 ? (kinds & door_kind_bit(door.kind)) != 0 : kind == door.kind) &&
               (sides >> static_cast<unsigned>(door.side) & 1U) != 0;
    }
};

struct LinkTables {
    std::uint64_t key = 0;
    /// Index into Flow::links; -1 between the rooms of one node.
    int link = -1;
    /// Indexes into FlowTables::nodes.
    std::vector<int> from;
    int to = 0;
    bool branch = false;
    /// At `from`, and at `to`.
    std::array<DoorDemand, 2> ends;
    CountRange length;
    int width = 1;
    bool one_way = false;
    /// Indexes into FloorContent::entities(), or -1.
    int fill = -1;
    int gate = -1;
    int gate_key = -1;
    /// The number of its lock, or -1.
    int lock = -1;
    /// Indexes into Flow::nodes.
    std::vector<int> key_in;
};

struct NodeTables {
    std::uint64_t key = 0;
    /// Index into Flow::nodes.
    int node = 0;
    CountRange count;
    NodeShape shape = NodeShape::row;
    Fixed chance;
    Pool rooms;
    /// The most links that any of its rooms has doors for.
    int most_links = 0;
    /// Between its own rooms.
    LinkTables inner;
    bool essential = false;
    /// How many of the flow's links lead to it, or from it and no other node.
    int links = 0;
};

struct FlowTables {
    /// Index into FloorContent::flows().
    int flow = 0;
    std::vector<NodeTables> nodes;
    std::vector<LinkTables> links;
    /// Indexes into `nodes`.
    int start = 0;
    int exit = 0;
    Repeats repeats = Repeats::any;
    /// The kind of upright corridors in the side view, or -1.
    int shaft = -1;
    /// In the side view the height of the player, else 0.
    int body_height = 0;
    /// Proved when the flow was compiled.
    std::vector<Layout> spares;
};

}  // namespace tile2d::floor_stages
