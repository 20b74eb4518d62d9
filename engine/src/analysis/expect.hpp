#pragma once

#include <cstdint>
#include <tile2d/analysis/condition.hpp>
#include <vector>

#include "analysis/meter.hpp"

namespace tile2d {

/// The manifest's `expect`, read once for all depths.
class Expectations {
public:
    /// `project` must outlive it.
    explicit Expectations(const Project& project);

    /// An error for each entry that does not read or names an unknown metric.
    Diagnostics problems() const;

private:
    friend class ExpectationTally;

    const ManifestFile& manifest_;
    std::vector<Result<Condition>> conditions_;
};

/// Tests floors of one depth against the manifest's `expect`. Each thread of a sweep needs its own.
class ExpectationTally {
public:
    /// The project and `table` must outlive it. Entries that have problems are left out.
    ExpectationTally(const Expectations& expectations, const MetricTable& table, int depth);

    /// True when the floor meets them all. Seeds may come in any order.
    bool add(const Floor& floor);
    void merge(const ExpectationTally& other);
    /// An error for each expectation that failed, which names the depth and the lowest seed that fails it.
    Diagnostics failures() const;

private:
    struct Failures {
        std::uint64_t floors = 0;
        Seed seed = 0;
        Fixed value;

        void merge(const Failures& other);
    };
    struct Entry {
        /// In Manifest::expect.
        std::size_t index = 0;
        Condition condition;
        int metric = 0;
        Failures failures;
    };

    const ManifestFile& manifest_;
    int depth_;
    Meter meter_;
    std::vector<Entry> entries_;
    std::uint64_t floors_ = 0;
};

}  // namespace tile2d
