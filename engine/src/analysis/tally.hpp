#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string>
#include <tile2d/analysis/distribution.hpp>
#include <vector>

namespace tile2d {

/// Counts the values of one metric, in whole units. All of it is exact integer arithmetic, and the width of its bins
/// follows from the least and greatest value alone, so the result is the same however the seeds were shared out.
class Tally {
public:
    /// Seeds must rise from call to call.
    void add(std::int64_t value, Seed seed) {
        if (value < min_.value || value > max_.value) widen({value, seed}, {value, seed});
        sum_low_ += static_cast<std::uint32_t>(value);
        sum_high_ += value >> 32;
        present_ += value != 0 ? 1 : 0;
        Bin& bin = bin_of(value);
        if (bin.floors < seeds_per_bar) bin.seeds[bin.floors] = seed;
        ++bin.floors;
    }

    void merge(const Tally& other);

    /// Floors that were not added count as 0. The first seeds_per_bar of those must have been added all the same.
    Distribution distribution(std::string metric, Fixed unit, std::uint64_t floors) const;

private:
    struct Extreme {
        std::int64_t value = 0;
        Seed seed = 0;
    };
    struct Bin {
        std::uint64_t floors = 0;
        std::array<Seed, seeds_per_bar> seeds{};

        std::vector<Seed> sample() const;
        void merge(const Bin& other);
    };

    Bin& bin_of(std::int64_t value) { return bins_[(value >> shift_) - first_bin_]; }
    void widen(Extreme low, Extreme high);
    void take_bins(const std::vector<Bin>& bins, std::int64_t first_bin, int shift);

    Extreme min_{std::numeric_limits<std::int64_t>::max()};
    Extreme max_{std::numeric_limits<std::int64_t>::min()};
    /// In two halves, as 2^32 values may overflow one word.
    std::uint64_t sum_low_ = 0;
    std::int64_t sum_high_ = 0;
    std::uint64_t present_ = 0;
    int shift_ = 0;
    std::int64_t first_bin_ = 0;
    std::vector<Bin> bins_;
};

}  // namespace tile2d
