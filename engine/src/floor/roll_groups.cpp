#include <algorithm>
#include <utility>

#include "floor/bit_rows.hpp"
#include "floor/rolls.hpp"
#include "floor/spawn_roll.hpp"
#include "floor/trace.hpp"
#include "floor/work.hpp"

namespace tile2d::floor_stages {
namespace {

/// Rolls the groups and then the points of a room. A point that is in no group rolls as it does in a plain room.
class PointRoller {
public:
    explicit PointRoller(FloorWork& work) : work_(work) {}

    void roll_room(int room) {
        index_ = room;
        node_ = &work_.layout.nodes[room];
        room_ = &work_.floor.room_of(node_->placed);
        roll_groups();
        points_.clear();
        for (const PosedSpawn& spawn : node_->posed->spawns) points_.push_back(roll_point(spawn));
        for (int group = 0; group < std::ssize(room_->groups); ++group) {
            if (room_->groups[group].pick && work_.rolls[room].groups[group] != 0) pick_points(group);
        }
        place_points();
    }

private:
    struct Rolled {
        PlacedEntity entity;
        Fixed roll;
        SpawnOutcome outcome = SpawnOutcome::placed;
    };

    const RollTables& rolls() const { return node_->tables->rolls; }

    void roll_groups() {
        std::vector<std::uint8_t>& present = work_.rolls[index_].groups;
        present.assign(room_->groups.size(), 0);
        const auto has_needs = [&](std::uint32_t group) {
            return std::ranges::all_of(rolls().groups[group].needs, [&](int needed) { return present[needed] != 0; });
        };
        for (const int index : rolls().group_order) {
            const GroupTables& group = rolls().groups[index];
            const SpawnGroup& line = room_->groups[index];
            SpawnOutcome outcome = SpawnOutcome::placed;
            if (!has_needs(index)) {
                outcome = SpawnOutcome::group_absent;
            } else if (group.choice >= 0 &&
                       (line.weight == 0 ||
                        rolls().choices[group.choice].draw(
                            roll(node_->dice, Channel::choice).with(hash_text(line.choice)), has_needs) != index)) {
                outcome = SpawnOutcome::not_picked;
            } else if (!roll(node_->dice, Channel::group).with(group.key).hits(line.chance)) {
                outcome = SpawnOutcome::missed_chance;
            }
            present[index] = outcome == SpawnOutcome::placed ? 1 : 0;
            if (work_.trace != nullptr) work_.trace->rolls.push_back({index_, RollKind::group, index, outcome});
        }
    }

    Rolled roll_point(const PosedSpawn& spawn) const {
        const SpawnRoll rolled = roll_spawn(roll(node_->dice, Channel::spawn), *node_->tables, spawn);
        const Rect area = moved(
            posed_area(area_of(room_->spawns[spawn.point]), room_->tiles.size(), node_->placed.pose), node_->origin());
        const int group = rolls().group_of_point[spawn.point];
        const bool picked_later = group >= 0 && room_->groups[group].pick;
        Rolled point{{rolled.entity, area.origin(), EntitySource::spawn, -1, index_, spawn.point, area.size()},
                     rolled.chance};
        if (group >= 0 && work_.rolls[index_].groups[group] == 0) {
            point.outcome = SpawnOutcome::group_absent;
        } else if (picked_later ? spawn.chance.raw == 0 : rolled.chance >= spawn.chance) {
            point.outcome = SpawnOutcome::missed_chance;
        } else if (rolled.entity < 0) {
            point.outcome = SpawnOutcome::nothing_at_depth;
        } else if (!has_footing(point.entity)) {
            point.outcome = SpawnOutcome::no_footing;
        }
        return point;
    }

    /// The checks have seen to the cells that are not rolled.
    bool has_footing(const PlacedEntity& placed) const {
        const Entity& entity = work_.tables.entities[placed.entity];
        if (!rolls().rolls_tiles() || entity.entity_class == EntityClass::marker) return true;
        const Grid<KindIndex>& kinds = work_.rolls[index_].kinds;
        const Rect drawn = area_of(room_->spawns[placed.point]);
        bool stands = true;
        for_each_cell(drawn, [&](Point cell) {
            // Only the feet of a tall entity need ground.
            const bool in_the_air =
                cell.y + 1 < drawn.bottom() && may_stand_on({}, kinds, cell, work_.tables.library->kinds);
            stands = stands && (in_the_air || may_stand_on(entity, kinds, cell, work_.tables.library->kinds));
        });
        for_each_cell(placed.area(), [&](Point cell) { stands = stands && !is_set(work_.taken, cell); });
        return stands;
    }

    /// Each point that could fire draws a time, shorter the higher its chance, and the earliest ones fire.
    void pick_points(int group) {
        const Dice dice = roll(node_->dice, Channel::pick).with(rolls().groups[group].key);
        work_.ranks.clear();
        for (int i = 0; i < std::ssize(points_); ++i) {
            Rolled& point = points_[i];
            if (rolls().group_of_point[point.entity.point] != group) continue;
            if (point.outcome == SpawnOutcome::no_footing) point.outcome = SpawnOutcome::not_picked;
            if (point.outcome != SpawnOutcome::placed) continue;
            const SpawnPoint& line = room_->spawns[point.entity.point];
            const std::uint64_t time =
                negative_log(static_cast<std::uint32_t>(dice.with(line.cell).bits() >> 32U)) / line.chance.raw;
            work_.ranks.push_back(time << 26U | static_cast<std::uint64_t>(i));
        }
        std::ranges::sort(work_.ranks);
        for (int i = draw_count(*room_->groups[group].pick, roll(dice, Channel::count)); i < std::ssize(work_.ranks);
             ++i) {
            points_[ranked_index(work_.ranks[i])].outcome = SpawnOutcome::not_picked;
        }
    }

    void judge_place(Rolled& point) {
        Floor& floor = work_.floor;
        const Point cell = point.entity.cell;
        const bool marker = point.entity.entity >= 0 && work_.tables.entity_tables[point.entity.entity].marker;
        if (!marker && is_set(floor.open, cell) && !is_set(floor.reached, cell)) {
            // One that only a roll has shut in is no fault of the room.
            const bool sealed = is_set(node_->posed->open, cell - node_->origin()) &&
                                !is_set(node_->posed->main_area, cell - node_->origin());
            if (sealed) floor.unreachable.push_back({index_, cell});
            if (sealed || point.outcome == SpawnOutcome::placed) point.outcome = SpawnOutcome::unreachable;
        }
        if (point.outcome == SpawnOutcome::placed && work_.tables.entity_tables[point.entity.entity].monster &&
            squared_length(cell - floor.start) <= safe_zone(work_.tables.settings)) {
            point.outcome = SpawnOutcome::safe_radius;
        }
    }

    void place_points() {
        for (Rolled& point : points_) {
            judge_place(point);
            if (work_.trace != nullptr)
                work_.trace->points.push_back(
                    {index_, point.entity.point, point.entity.cell, point.roll, point.entity.entity, point.outcome});
            if (point.outcome != SpawnOutcome::placed) continue;
            work_.entities.push_back(point.entity);
            work_.floor.danger.raw += work_.tables.entity_tables[point.entity.entity].danger.raw;
        }
        for (const Rolled& point : points_) {
            const int group = rolls().group_of_point[point.entity.point];
            const bool dropped = point.outcome == SpawnOutcome::no_footing ||
                                 point.outcome == SpawnOutcome::unreachable ||
                                 point.outcome == SpawnOutcome::safe_radius;
            if (dropped && group >= 0) drop_group(work_, index_, group, point.outcome);
        }
    }

    FloorWork& work_;
    int index_ = 0;
    const LayoutNode* node_ = nullptr;
    const Room* room_ = nullptr;
    std::vector<Rolled> points_;
};

void take_away(FloorWork& work, PlacedEntity& entity, SpawnOutcome why) {
    work.floor.danger.raw -= work.tables.entity_tables[entity.entity].danger.raw;
    if (why == SpawnOutcome::capped && work.tables.entity_tables[entity.entity].monster) ++work.floor.capped;
    if (work.trace != nullptr) work.trace->take_back(entity, why);
    entity.entity = -1;
}

}  // namespace

void roll_points_and_groups(FloorWork& work) {
    PointRoller roller(work);
    for (int room = 0; room < std::ssize(work.layout.nodes); ++room) roller.roll_room(room);
    sweep_dropped(work);
}

int group_of(const FloorWork& work, const PlacedEntity& entity) {
    return work.tables.plain_rooms || entity.point < 0
               ? -1
               : work.layout.nodes[entity.room].tables->rolls.group_of_point[entity.point];
}

void drop_group(FloorWork& work, int room, int group, SpawnOutcome why) {
    if (std::exchange(work.rolls[room].groups[group], 0) == 0) return;
    for (PlacedEntity& entity : work.entities) {
        if (entity.entity < 0 || entity.room != room || group_of(work, entity) != group) continue;
        take_away(work, entity, why == SpawnOutcome::capped ? why : SpawnOutcome::with_group);
    }
    for (std::size_t i = 0; work.trace != nullptr && i < work.trace->rolls.size(); ++i) {
        RollTrace& traced = work.trace->rolls[i];
        if (traced.room == room && traced.kind == RollKind::group && traced.index == group) traced.outcome = why;
    }
    const std::vector<GroupTables>& groups = work.layout.nodes[room].tables->rolls.groups;
    for (int other = 0; other < std::ssize(groups); ++other) {
        if (std::ranges::count(groups[other].needs, group) > 0)
            drop_group(work, room, other, why == SpawnOutcome::capped ? why : SpawnOutcome::with_group);
    }
}

void drop_entity(FloorWork& work, PlacedEntity& entity, SpawnOutcome why) {
    const int group = group_of(work, entity);
    take_away(work, entity, why);
    if (group >= 0) drop_group(work, entity.room, group, why);
}

void sweep_dropped(FloorWork& work) {
    std::erase_if(work.entities, [](const PlacedEntity& entity) { return entity.entity < 0; });
}

}  // namespace tile2d::floor_stages
