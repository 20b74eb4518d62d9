#include "floor/side/stages.hpp"

#include <algorithm>

#include "floor/rolls.hpp"
#include "floor/trace.hpp"

namespace tile2d::floor_stages {
namespace {

bool walks_whole(FloorWork& work) {
    work.side_walk.walk(work.floor, work.entities);
    return work.side_walk.faults().empty();
}

/// The places of a room that its open doors lead to, as posed.
const std::vector<Point>& places_in(const Layout& layout, int room) {
    const LayoutNode& node = layout.nodes[room];
    const std::vector<std::vector<Point>>& places = node.posed->side.places;
    for (const bool arriving : {true, false}) {
        for (const LayoutEdge& edge : layout.edges) {
            if ((arriving ? edge.corridor.to : edge.corridor.from) != room) continue;
            const Point cell = (arriving ? edge.corridor.to_door : edge.corridor.from_door).origin() - node.origin();
            const auto door =
                std::ranges::find_if(node.posed->doors, [&](const DoorRun& run) { return run.cells.contains(cell); }) -
                node.posed->doors.begin();
            if (!places[door].empty()) return places[door];
        }
    }
    return places.back();
}

/// The first free place from the one at `share` of the list on.
std::optional<Point> free_place(const Layout& layout, int room, Dice share, std::size_t among) {
    const std::vector<Point>& places = places_in(layout, room);
    const std::size_t first = places.empty() ? 0 : share.below(std::min(among, places.size()));
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Point cell = layout.nodes[room].origin() + places[(first + i) % places.size()];
        if (cell != layout.start_cell && cell != layout.exit_cell &&
            std::ranges::count(layout.locks, cell, &LayoutLock::key_cell) == 0)
            return cell;
    }
    return std::nullopt;
}

void furnish_anew(FloorWork& work) {
    if (work.trace != nullptr) *work.trace = {};
    furnish(work);
}

}  // namespace

bool prove_side_layout(FloorWork& work, Dice dice) {
    Layout& layout = work.layout;
    // The best places come first. Only if they fail are others tried.
    for (const std::size_t among : {1, 1000}) {
        layout.start_cell = layout.exit_cell = std::nullopt;
        for (LayoutLock& lock : layout.locks) lock.key_cell.reset();
        layout.start_cell = free_place(layout, layout.start, roll(dice, Channel::start), among);
        layout.exit_cell = free_place(layout, layout.exit, roll(dice, Channel::exit), among);
        for (LayoutLock& lock : layout.locks) {
            lock.key_cell = free_place(layout, lock.key_room, roll(dice, Channel::key).with(lock.seed_key),
                                       std::max<std::size_t>(among, 6));
            if (!lock.key_cell) return false;
        }
        if (!layout.start_cell || !layout.exit_cell) return false;
        build_frame(work);
        if (walks_whole(work)) return true;
        const int room = work.side_walk.faults().front().room;
        if (room != layout.start && room != layout.exit &&
            std::ranges::count(layout.locks, room, &LayoutLock::key_room) == 0)
            break;
    }
    return false;
}

void furnish_side_view(FloorWork& work) {
    const std::vector<LayoutNode>& rooms = work.layout.nodes;
    work.fallen_back.assign(rooms.size(), 0);
    furnish_anew(work);
    const auto may_change = [](const LayoutNode& room) { return room.tables->may_change_ways; };
    if ((work.tables.loot.empty() && std::ranges::none_of(rooms, may_change)) || walks_whole(work)) return;
    // With every room fallen back the floor is the proved one. Each then gets its rolls again if the floor bears them.
    work.fallen_back.assign(rooms.size(), 1);
    for (std::size_t room = 0; room < rooms.size(); ++room) {
        if (!may_change(rooms[room])) continue;
        work.fallen_back[room] = 0;
        furnish_anew(work);
        work.fallen_back[room] = walks_whole(work) ? 0 : 1;
    }
    furnish_anew(work);
    walks_whole(work);
}

bool leaves_side_view_whole(FloorWork& work, const PlacedEntity& loot) {
    work.entities.push_back(loot);
    const bool whole = walks_whole(work);
    work.entities.pop_back();
    // The places for the next item are those of the floor as it stays.
    if (!whole) walks_whole(work);
    return whole;
}

}  // namespace tile2d::floor_stages
