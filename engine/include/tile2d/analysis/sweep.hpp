#pragma once

#include <cstdint>
#include <functional>
#include <tile2d/core/random.hpp>
#include <tile2d/floor/floor_content.hpp>

namespace tile2d {

struct SweepOptions {
    SeedRange seeds;
    /// 0 is one for each core. No result depends on it.
    int threads = 0;
};

/// Deals a range of seeds out to threads, in rounds of a few hundredths of a second. Between rounds no thread runs and
/// exactly the first done() seeds have been visited, so the caller can show progress, take a partial result or stop.
class Sweep {
public:
    /// `worker` is below threads(). Each worker gets its batches in rising order. False ends the round early.
    using Visit = std::function<bool(int worker, SeedRange batch)>;

    /// The larger the floors of `settings`, the smaller the batches.
    Sweep(const SweepOptions& options, const FloorSettings& settings);

    void run_round(const Visit& visit);

    int threads() const { return threads_; }
    std::uint64_t done() const { return done_; }
    bool finished() const { return done_ == seeds_.count(); }

private:
    SeedRange seeds_;
    int threads_;
    std::uint64_t batch_;
    std::uint64_t done_ = 0;
};

/// Safe for a range that ends at the largest seed.
template <class Visit>
void for_each_seed(SeedRange seeds, Visit&& visit) {
    for (std::uint64_t seed = seeds.first; seed <= seeds.last; ++seed) visit(static_cast<Seed>(seed));
}

}  // namespace tile2d
