#include "floor/side/side_walk.hpp"

#include <algorithm>
#include <tile2d/floor/places.hpp>
#include <utility>

#include "floor/placed.hpp"

namespace tile2d::floor_stages {
namespace {

/// A floor whose keys can be held in more ways than this is not proved, and counts as faulty.
constexpr std::size_t most_key_sets = 256;

}  // namespace

Grid<Move> move_grid_of(const Floor& floor, std::span<const PlacedEntity> entities) {
    const TileKinds& kinds = floor.content.kinds();
    Grid<Move> cells(floor.size, Move::wall);
    for_each_set_cell(floor.open, [&](Point cell) { cells[cell] = Move::floor; });
    for (const PlacedRoom& placed : floor.rooms) {
        const PosedRoom& room = posed_room(floor, placed);
        for (const Rect block : room.blocks) {
            for (int y = block.y; y < block.bottom(); ++y) {
                std::copy_n(&room.side.moves[{block.x, y}], block.width,
                            &cells[placed.area.origin() + Point{block.x, y}]);
            }
        }
        for_each_open_door(floor, placed, [&](Point cell, KindIndex kind) { cells[cell] = kinds[kind].move; });
    }
    for (const RolledCell& rolled : floor.rolled) cells[rolled.cell] = kinds[rolled.kind].move;
    for (const PlacedEntity& entity : entities) {
        if (bars_way(floor, entity)) for_each_cell(entity.area(), [&](Point cell) { cells[cell] = Move::wall; });
    }
    return cells;
}

int SideWalk::stage_for(std::uint64_t held) {
    const auto known = std::ranges::find(stages_, held, &Stage::held);
    if (known != stages_.end()) return static_cast<int>(known - stages_.begin());
    if (stages_.size() == most_key_sets) {
        gave_up_ = true;
        return 0;
    }
    Grid<Move> cells = gates_.empty() ? std::move(cells_) : cells_;
    for (const LockCell& gate : gates_) {
        if ((held & gate.lock) == 0) cells[gate.cell] = Move::wall;
    }
    const Size size = cells.size();
    stages_.push_back({held, MoveMap(std::move(cells), *moves_), Grid<std::int32_t>(size, -1)});
    return static_cast<int>(stages_.size()) - 1;
}

void SideWalk::arrive(const Hop& hop, int stage, int from) {
    for (const LockCell& key : keys_) {
        if (key.cell == hop.to && from >= 0) stage = stage_for(stages_[stage].held | key.lock);
    }
    std::int32_t& index = stages_[stage].states[hop.to];
    if (index < 0) {
        index = static_cast<int>(states_.size());
        states_.push_back({hop, stage, from});
        places_.set(hop.to);
    }
    int& last = states_[index].last_arrival;
    if (from < 0 || (last >= 0 && arrivals_[last].from == from)) return;
    arrivals_.push_back({from, last});
    last = static_cast<int>(arrivals_.size()) - 1;
}

void SideWalk::walk(const Floor& floor, std::span<const PlacedEntity> entities, Gates gates) {
    moves_ = &floor.content.manifest().moves;
    cells_ = move_grid_of(floor, entities);
    gates_.clear();
    keys_.clear();
    for (const PlacedEntity& entity : entities) {
        if (entity.lock < 0 || gates == Gates::open) continue;
        (entity.source == EntitySource::key ? keys_ : gates_)
            .push_back({entity.cell, std::uint64_t{1} << (entity.lock % 64)});
    }
    one_ways_.find(floor);
    stages_.clear();
    stages_.reserve(gates_.empty() ? 1 : most_key_sets);
    states_.clear();
    arrivals_.clear();
    faults_.clear();
    places_.reset(floor.size);
    exit_ = floor.exit;
    gave_up_ = false;

    if (stages_[stage_for(0)].map.stands(floor.start)) arrive({floor.start, floor.start, floor.start}, 0, -1);
    for (int from = 0; from < std::ssize(states_) && !gave_up_; ++from) {
        const int stage = states_[from].stage;
        const Point place = states_[from].came_by.to;
        stages_[stage].map.for_each_hop(place, [&](const Hop& hop) {
            if (!one_ways_.bars(hop.from, hop.to)) arrive(hop, stage, from);
        });
    }
    find_unreached(floor, entities);
    if (faults_.empty()) find_stuck(floor);
}

void SideWalk::find_unreached(const Floor& floor, std::span<const PlacedEntity> entities) {
    if (gave_up_ || !places_.test(floor.exit)) faults_.push_back({CutOffKind::exit, floor.exit_room, floor.exit});
    for (const PlacedEntity& entity : entities) {
        const bool key = entity.source == EntitySource::key;
        if ((!key && entity.source != EntitySource::loot) || places_.test(entity.cell)) continue;
        if (!key && std::ranges::any_of(all_sides, [&](Side side) { return places_.test(entity.cell + step(side)); }))
            continue;
        faults_.push_back({key ? CutOffKind::key : CutOffKind::loot, entity.room, entity.cell, entity.entity});
    }
    for (int room = 0; room < std::ssize(floor.rooms); ++room) {
        const Rect area = floor.rooms[room].area;
        const PosedRoom& posed = posed_room(floor, floor.rooms[room]);
        bool visited = false;
        for (int y = area.height - 1; y >= 0 && !visited; --y) {
            for (int x = 0; x < area.width; x += 64) {
                visited =
                    visited || (bits_from(places_, {area.x + x, area.y + y}) & bits_from(posed.main_area, {x, y})) != 0;
            }
        }
        if (!visited) faults_.push_back({CutOffKind::room, room, area.origin() + posed.centre});
    }
}

void SideWalk::find_stuck(const Floor& floor) {
    finishes_.assign(states_.size(), 0);
    const auto mark = [&](int state) {
        if (state >= 0 && std::exchange(finishes_[state], 1) == 0) waiting_.push_back(state);
    };
    for (const Stage& stage : stages_) mark(stage.states[exit_]);
    while (!waiting_.empty()) {
        const int state = waiting_.back();
        waiting_.pop_back();
        for (int at = states_[state].last_arrival; at >= 0; at = arrivals_[at].next) mark(arrivals_[at].from);
    }
    const auto stuck = std::ranges::find(finishes_, 0);
    if (stuck == finishes_.end()) return;
    const Point cell = states_[stuck - finishes_.begin()].came_by.to;
    faults_.push_back({CutOffKind::stuck, room_at(floor, cell), cell});
}

std::vector<Hop> SideWalk::route() const {
    std::vector<Hop> hops;
    const auto first = std::ranges::find(states_, exit_, [](const State& state) { return state.came_by.to; });
    for (const State* state = first == states_.end() ? nullptr : &*first; state != nullptr && state->came_from >= 0;
         state = &states_[state->came_from]) {
        hops.push_back(state->came_by);
    }
    std::ranges::reverse(hops);
    return hops;
}

}  // namespace tile2d::floor_stages
