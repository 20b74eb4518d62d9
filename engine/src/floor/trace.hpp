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

struct Trace {
    /// Room by room.
    std::vector<PointTrace> points;

    /// For an entity that was placed and then taken away.
    void take_back(const PlacedEntity& entity, SpawnOutcome why) {
        for (PointTrace& point : points) {
            if (point.room == entity.room && point.point == entity.point) point.outcome = why;
        }
    }
};

}  // namespace tile2d::floor_stages
