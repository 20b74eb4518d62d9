#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <tile2d/analysis/distribution.hpp>
#include <tile2d/analysis/sweep.hpp>
#include <tile2d/core/grid.hpp>
#include <vector>

namespace tile2d {

/// How many entities stood where, over all floors.
struct HeatMap {
    /// The side of a cell in tiles: 1 unless the floor is more than 256 tiles across.
    int cell_size = 1;
    /// By EntityClass.
    std::array<Grid<std::uint64_t>, 3> counts;
    /// In place of `counts` where floors come from flows, whose rooms lie elsewhere on each: by index in
    /// FloorContent::rooms(), the same for the room as drawn. They have no cells for a room that never appeared.
    std::vector<std::array<Grid<std::uint64_t>, 3>> rooms;

    friend bool operator==(const HeatMap&, const HeatMap&) = default;
};

struct Statistics {
    std::uint64_t floors = 0;
    /// In the order of metric_names().
    std::vector<Distribution> metrics;
    HeatMap heat;

    /// Null for a metric that was not measured.
    const Distribution* find(std::string_view metric) const;

    friend bool operator==(const Statistics&, const Statistics&) = default;
};

struct StatisticsOptions {
    /// The metrics that cost as much as the floor itself: `path`, `finish`, `cut_off` and those of kinds.
    bool path = true;
    bool heat_map = false;
};

/// Measures a range of floors, in memory that does not grow with the range.
class StatisticsSweep {
public:
    StatisticsSweep(const FloorContent& content, const SweepOptions& sweep, const StatisticsOptions& options = {});
    ~StatisticsSweep();

    /// One round; see Sweep.
    void advance();
    std::uint64_t done() const;
    bool finished() const;
    /// Of the first done() seeds.
    Statistics result() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

Statistics gather_statistics(const FloorContent& content, const SweepOptions& sweep,
                             const StatisticsOptions& options = {});

/// A room or an entity that is on none of the floors.
struct Absentee {
    std::string metric;
    std::string reason;
    /// Its own depth range or a weight of 0 keeps it out, so it is no surprise.
    bool intended = false;
};

/// The surprises first.
std::vector<Absentee> absentees(const Statistics& statistics, const FloorContent& content);

}  // namespace tile2d
