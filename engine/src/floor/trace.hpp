#pragma once

#include <tile2d/floor/explain.hpp>
#include <vector>

// What the stages write down when they are asked to, so that an explanation never has to guess.
namespace tile2d::floor_stages {

struct PointTrace {
    /// Indexes into Floor::rooms and Room::spawns.
    int room = 0;
    int point = 0;
    Point cell;
    Fixed roll;
    /// What its table gives if it fires, or -1.
    int entity = -1;
    SpawnOutcome outcome = SpawnOutcome::placed;
};

struct RollTrace {
    int room = 0;
    RollKind kind = RollKind::group;
    int index = 0;
    /// As for a point. `group_absent` is a group that lacked one it needs, and `not_picked` one that lost its choice.
    SpawnOutcome outcome = SpawnOutcome::placed;
    /// The entry of a piece's table that was drawn, or how many cells of a `vary` line were cleared.
    int detail = 0;
};

struct Trace {
    /// Room by room.
    std::vector<PointTrace> points;
    std::vector<RollTrace> rolls;

    /// For an entity that was placed and then taken away.
    void take_back(const PlacedEntity& entity, SpawnOutcome why) {
        for (PointTrace& point : points) {
            if (point.room == entity.room && point.point == entity.point) point.outcome = why;
        }
    }
};

}  // namespace tile2d::floor_stages
