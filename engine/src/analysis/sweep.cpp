#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <tile2d/analysis/sweep.hpp>
#include <vector>

#include "core/thread_count.hpp"

namespace tile2d {
namespace {

/// Long enough to hide the cost of starting threads, short enough that stopping seems instant.
constexpr std::chrono::milliseconds round_length{30};
/// 64 default floors: threads seldom meet at the counter, and end a round close together.
constexpr std::uint64_t tiles_per_batch = 64 * 48 * 48;

std::uint64_t batch_size(const FloorSettings& settings) {
    const std::uint64_t slots = settings.slots.width * settings.slots.height;
    return std::max<std::uint64_t>(1, tiles_per_batch / (slots * settings.slot_size * settings.slot_size));
}

/// The count of any other backward range would wrap round to more seeds than there are.
SeedRange forwards_or_empty(SeedRange seeds) { return seeds.first <= seeds.last ? seeds : SeedRange{1, 0}; }

}  // namespace

Sweep::Sweep(const SweepOptions& options, const FloorSettings& settings)
    : seeds_(forwards_or_empty(options.seeds)), threads_(thread_count(options.threads)), batch_(batch_size(settings)) {}

void Sweep::run_round(const Visit& visit) {
    const auto deadline = std::chrono::steady_clock::now() + round_length;
    const std::uint64_t total = seeds_.count();
    std::atomic<std::uint64_t> claimed = done_;
    std::atomic<bool> over = false;
    // A batch that was claimed is always visited, so the visited seeds have no gap.
    const auto work = [&](int worker) {
        while (!over) {
            const std::uint64_t begin = claimed.fetch_add(batch_);
            if (begin >= total) return;
            const std::uint64_t end = std::min(begin + batch_, total);
            const SeedRange batch{static_cast<Seed>(seeds_.first + begin), static_cast<Seed>(seeds_.first + end - 1)};
            if (!visit(worker, batch) || std::chrono::steady_clock::now() >= deadline) over = true;
        }
    };

    std::vector<std::future<void>> helpers;
    const std::uint64_t batches = (total - done_ + batch_ - 1) / batch_;
    for (int worker = 1; worker < threads_ && static_cast<std::uint64_t>(worker) < batches; ++worker) {
        helpers.push_back(std::async(std::launch::async, work, worker));
    }
    work(0);
    for (std::future<void>& helper : helpers) helper.get();
    done_ = std::min(claimed.load(), total);
}

}  // namespace tile2d
