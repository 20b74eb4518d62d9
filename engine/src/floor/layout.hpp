#pragma once

#include <cstdint>
#include <optional>
#include <tile2d/floor/floor.hpp>
#include <vector>

#include "floor/room_tables.hpp"

// Where the rooms lie and how they are joined. The grid and the flows fill it in; the later stages read nothing else.
namespace tile2d::floor_stages {

struct LayoutNode {
    /// Its `area` and `pose` are those of `posed`.
    PlacedRoom placed;
    const RoomTables* tables = nullptr;
    const PosedRoom* posed = nullptr;
    /// Keys all that the room rolls.
    Dice dice{0};

    /// The budget drops none of its monsters.
    bool essential = false;

    Point origin() const { return placed.area.origin(); }
};

struct LayoutEdge {
    /// Its `lock` is the number of one of Layout::locks.
    Corridor corridor;
    /// The entity that stands in each cell of `from_door`, or -1.
    int fill = -1;
    /// The gate stands in `from_door`, else in `to_door`.
    bool gate_at_from = false;
};

struct LayoutLock {
    /// What exports know it by.
    int number = 0;
    /// Indexes into FloorContent::entities().
    int key = 0;
    int gate = 0;
    /// What rolls know it by.
    std::uint64_t seed_key = 0;
    /// The node that holds the key. When it is -1, choose_key_rooms() picks one that strands no player.
    int key_room = -1;
    /// The indexes in Flow::nodes that it picks from; null or empty for anywhere before the gate.
    const std::vector<int>* key_in = nullptr;
    /// In the side view, where the key was proved to be within reach.
    std::optional<Point> key_cell;
};

struct Layout {
    /// Its outermost cells stay rock.
    Size size;
    /// In the order of Floor::rooms and Floor::corridors.
    std::vector<LayoutNode> nodes;
    std::vector<LayoutEdge> edges;
    /// The cells to open beside the rooms' own floor: corridors, and the doors that are used.
    std::vector<Rect> cuts;
    /// The cells of corridors that are not plain floor.
    std::vector<RolledCell> shafts;
    /// Those that have a gate on this floor.
    std::vector<LayoutLock> locks;
    /// Indexes into `nodes`.
    int start = 0;
    int exit = 0;
    /// In the side view, the standing places that were proved.
    std::optional<Point> start_cell;
    std::optional<Point> exit_cell;
    /// As in Floor.
    int flow = -1;
    bool spare = false;

    /// Keeps the storage.
    void clear() {
        nodes.clear();
        edges.clear();
        cuts.clear();
        shafts.clear();
        locks.clear();
        start_cell = exit_cell = std::nullopt;
        flow = -1;
        spare = false;
    }

    /// `room` is an index into FloorContent::rooms(), and `posed` one of the poses of its `tables`.
    LayoutNode& add_node(int room, const RoomTables& tables, const PosedRoom& posed, Point origin, Dice dice) {
        const Rect area{origin.x, origin.y, posed.size.width, posed.size.height};
        nodes.push_back({{.room = room, .area = area, .pose = posed.pose}, &tables, &posed, dice});
        return nodes.back();
    }
};

}  // namespace tile2d::floor_stages
