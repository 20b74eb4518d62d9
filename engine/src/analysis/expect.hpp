#pragma once

#include <cstdint>
#include <memory>
#include <tile2d/analysis/condition.hpp>
#include <vector>

#include "analysis/meter.hpp"

namespace tile2d {

/// An error for each entry of the manifest's `expect` that does not read or names an unknown metric.
Diagnostics check_expectations(const Project& project);

/// Tests floors of one depth against the manifest's `expect`. Each thread of a sweep needs its own.
class ExpectationTally {
public:
    /// `project` must outlive it. Entries that check_expectations() reports are left out.
    ExpectationTally(const Project& project, const FloorContent& content);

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
    std::unique_ptr<const MetricTable> table_;
    Meter meter_;
    std::vector<Entry> entries_;
    std::uint64_t floors_ = 0;
};

}  // namespace tile2d
