#include <algorithm>
#include <array>

#include "floor/bit_rows.hpp"
#include "floor/work.hpp"

namespace tile2d::floor_stages {

namespace {

/// Most cuts are a few rows high, by a number that the processor cannot predict. So it takes a fixed count of rows.
void open_cut(BitGrid& open, Rect cut) {
    constexpr int rows = 8;
    const int shift = cut.x & 63;
    if (cut.height > rows || cut.empty() || shift + cut.width > 64 || open.size().height < rows)
        return set_cells(open, cut);
    static constexpr std::uint64_t all = ~std::uint64_t{0};
    static constexpr std::array<std::uint64_t, 2 * rows> rising{0,   0,   0,   0,   0,   0,   0,   0,
                                                                all, all, all, all, all, all, all, all};
    const int top = std::min(cut.y, open.size().height - rows);
    const std::uint64_t* begun = &rising[rows - (cut.y - top)];
    const std::uint64_t* ended = &rising[rows - (cut.bottom() - top)];
    const std::uint64_t cells = all >> (64 - cut.width) << shift;
    std::uint64_t* words = &open.words()[open.index({cut.x, top})];
#pragma GCC unroll 8
    for (int y = 0; y < rows; ++y) words[y] |= cells & begun[y] & ~ended[y];
}

}  // namespace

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
    for (const Rect cut : layout.cuts) open_cut(floor.open, cut);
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
