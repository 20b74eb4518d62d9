#pragma once

#include <map>
#include <string>
#include <tile2d/content/project.hpp>

#include "model/lab/sweeps.hpp"

namespace tile2d::editor {

/// By a room's path: how often it is placed, or why it never is, in a sentence.
using RoomOdds = std::map<std::string, std::string>;

/// Counted on the range's floors, since limits, rules and the forced start all move the odds away from the weights.
class RoomOddsStudy : public Study<FloorRange, RoomOdds> {
public:
    explicit RoomOddsStudy(Jobs& jobs);
};

/// How many floors give odds that are true to about a tenth of a percent of the slots.
Seed floors_for_odds(const Project& project);

}  // namespace tile2d::editor
