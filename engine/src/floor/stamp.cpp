#include <algorithm>

#include "floor/bit_rows.hpp"
#include "floor/work.hpp"

namespace tile2d::floor_stages {

void stamp_layout(FloorWork& work) {
    Floor& floor = work.floor;
    const Layout& layout = work.layout;
    floor.size = layout.size;
    floor.flow = layout.flow;
    floor.spare = layout.spare;
    floor.start_room = layout.start;
    floor.exit_room = layout.exit;
    floor.rolled = layout.shafts;
    floor.unreachable.clear();
    floor.cleared_in.clear();
    floor.capped = 0;
    floor.cleared = 0;
    floor.danger = {};
    work.entities.clear();
    floor.open.reset(floor.size);
    work.taken.reset(floor.size);

    floor.rooms.clear();
    for (const LayoutNode& node : layout.nodes) {
        floor.rooms.push_back(node.placed);
        set_cells(floor.open, node.origin(), node.posed->open);
    }
    floor.corridors.clear();
    for (const LayoutEdge& edge : layout.edges) floor.corridors.push_back(edge.corridor);
    for (const Rect cut : layout.cuts) set_cells(floor.open, cut);
}

void mark_start_and_exit(FloorWork& work) {
    const auto centre = [&](int room) {
        return work.layout.nodes[room].origin() + work.layout.nodes[room].posed->centre;
    };
    work.floor.start = work.layout.start_cell.value_or(centre(work.layout.start));
    work.floor.exit = work.layout.exit_cell.value_or(centre(work.layout.exit));
    work.taken.set(work.floor.start);
    work.taken.set(work.floor.exit);
}

}  // namespace tile2d::floor_stages
