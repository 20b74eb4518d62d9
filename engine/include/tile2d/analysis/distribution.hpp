#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <tile2d/core/random.hpp>
#include <vector>

namespace tile2d {

inline constexpr std::size_t seeds_per_bar = 6;

/// The floors on which a metric lies from `low` to `high`, both included.
struct Bar {
    Fixed low;
    Fixed high;
    std::uint64_t floors = 0;
    /// The lowest of their seeds, in rising order.
    std::vector<Seed> seeds;

    friend bool operator==(const Bar&, const Bar&) = default;
};

/// One metric over many floors.
struct Distribution {
    std::string metric;
    std::uint64_t floors = 0;
    /// On how many of them it is not 0.
    std::uint64_t present = 0;
    Fixed min;
    Fixed max;
    /// The lowest seeds that give them.
    Seed min_seed = 0;
    Seed max_seed = 0;
    double mean = 0;
    /// From the `low` of one bar to that of its neighbour.
    Fixed step;
    /// Rising, empty ones left out. A bar holds a single value unless the metric spans more than 4,096 possible ones.
    std::vector<Bar> bars;

    friend bool operator==(const Distribution&, const Distribution&) = default;
};

/// The least value that `percent` of the floors do not exceed, to the width of a bar.
Fixed percentile(const Distribution& distribution, int percent);

/// Bars of one round width (the outer two end at the least and greatest value), empty ones included.
/// `most_bars` is at least 2.
std::vector<Bar> histogram(const Distribution& distribution, int most_bars);

}  // namespace tile2d
