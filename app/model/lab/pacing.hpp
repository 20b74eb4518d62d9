#pragma once

#include <cstdint>
#include <tile2d/floor/floor.hpp>
#include <vector>

#include "model/lab/sweeps.hpp"

namespace tile2d::editor {

/// The danger in each room on the way from the start to the exit.
std::vector<double> danger_on_the_way(const Floor& floor);

/// The rooms that are so many links along the way, over many floors.
struct PacingStep {
    std::uint64_t floors = 0;
    double sum = 0;
    double most = 0;

    double mean() const { return floors == 0 ? 0 : sum / static_cast<double>(floors); }
};

class PacingStudy : public Study<FloorRange, std::vector<PacingStep>> {
public:
    explicit PacingStudy(Jobs& jobs);
};

}  // namespace tile2d::editor
