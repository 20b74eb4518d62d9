#pragma once

#include <cstdint>
#include <tile2d/analysis/statistics.hpp>
#include <vector>

#include "analysis/meter.hpp"
#include "analysis/tally.hpp"

namespace tile2d {

/// The statistics of the floors that one thread has seen.
class Census {
public:
    /// `table` must outlive it.
    Census(const MetricTable& table, const FloorContent& content, const StatisticsOptions& options);

    /// Seeds must rise from call to call.
    void add(const Floor& floor);
    /// Nothing may be added afterwards.
    void merge(const Census& other);
    Statistics statistics() const;

private:
    struct ZeroWatch {
        int metric = 0;
        std::size_t seeds_wanted = seeds_per_bar;
    };

    bool is_measured(int index) const { return options_.path || !table_.is_costly(index); }
    void sample_zeros(Seed seed);
    void add_heat(const Floor& floor);

    const MetricTable& table_;
    StatisticsOptions options_;
    Meter meter_;
    std::uint64_t floors_ = 0;
    std::vector<Tally> tallies_;
    /// Most rooms are not on a given floor, so a 0 is tallied only until it has its sample of seeds.
    std::vector<ZeroWatch> zero_watches_;
    HeatMap heat_;
    int heat_shift_ = 0;
};

}  // namespace tile2d
