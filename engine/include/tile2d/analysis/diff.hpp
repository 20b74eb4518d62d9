#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <tile2d/analysis/floor_change.hpp>
#include <tile2d/analysis/statistics.hpp>
#include <vector>

namespace tile2d {

/// A metric that only one side has is 0 on the other.
struct MetricMovement {
    Distribution before;
    Distribution after;

    const std::string& metric() const { return after.metric; }
    bool moved() const;

    friend bool operator==(const MetricMovement&, const MetricMovement&) = default;
};

/// What an edit did to a range of floors.
struct Diff {
    std::uint64_t floors = 0;
    std::uint64_t changed = 0;
    /// On how many floors each slot changed.
    Grid<std::uint64_t> slots;
    /// On how many floors some slot changed in each way, by ChangeKind.
    std::array<std::uint64_t, all_change_kinds.size()> kinds{};
    /// The metrics of the new content, then those that only the old one has.
    std::vector<MetricMovement> metrics;
    /// In place of `slots` off the grid: on how many floors a room of each node changed.
    std::map<std::string, std::uint64_t> nodes;

    friend bool operator==(const Diff&, const Diff&) = default;
};

/// Builds each floor from both contents and compares the two, in memory that does not grow with the range.
class DiffSweep {
public:
    DiffSweep(const FloorContent& before, const FloorContent& after, const SweepOptions& sweep);
    ~DiffSweep();

    /// One round; see Sweep. Returns the first `most` of the floors that changed in it, in rising order.
    std::vector<FloorChange> advance(std::uint64_t most);
    std::uint64_t done() const;
    bool finished() const;
    /// Of the first done() seeds.
    Diff result() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tile2d
