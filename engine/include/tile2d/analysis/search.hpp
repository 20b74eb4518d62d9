#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <tile2d/analysis/condition.hpp>
#include <tile2d/analysis/sweep.hpp>
#include <vector>

namespace tile2d {

/// Finds the lowest `limit` seeds whose floors meet every condition.
class SeedSearch {
public:
    SeedSearch(const FloorContent& content, std::span<const Condition> conditions, const SweepOptions& sweep,
               std::uint64_t limit);
    ~SeedSearch();

    /// One round; see Sweep. Returns its matches, which rise from call to call.
    std::vector<Seed> advance();
    /// How many seeds it has been through: at the limit, those up to the last match.
    std::uint64_t done() const;
    bool finished() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

std::vector<Seed> find_seeds(const FloorContent& content, std::span<const Condition> conditions,
                             const SweepOptions& sweep, std::uint64_t limit);

}  // namespace tile2d
