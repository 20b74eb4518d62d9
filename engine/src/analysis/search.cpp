#include <algorithm>
#include <atomic>
#include <tile2d/analysis/search.hpp>
#include <tile2d/floor/generator.hpp>

#include "analysis/meter.hpp"
#include "analysis/workers.hpp"

namespace tile2d {

struct SeedSearch::State {
    struct Test {
        int metric = 0;
        Condition condition;
    };

    struct Worker {
        explicit Worker(const State& state) : generator(state.content), meter(state.table) {}

        bool matches(Seed seed, const std::vector<Test>& all) {
            meter.read(generator.generate(seed));
            return std::all_of(all.begin(), all.end(),
                               [&](const Test& test) { return test.condition.holds_for(meter.value(test.metric)); });
        }

        FloorGenerator generator;
        Meter meter;
        std::vector<Seed> found;
    };

    FloorContent content;
    Sweep sweep;
    Seed first_seed = 0;
    std::uint64_t wanted = 0;
    MetricTable table{content};
    Workers<Worker> workers{sweep};
    std::vector<Test> tests;
    std::uint64_t done = 0;
};

SeedSearch::SeedSearch(const FloorContent& content, std::span<const Condition> conditions, const SweepOptions& sweep,
                       std::uint64_t limit)
    : state_(new State{content, Sweep(sweep, content.settings()), sweep.seeds.first, limit}) {
    for (const Condition& condition : conditions) {
        state_->tests.push_back({state_->table.find(condition.metric), condition});
    }
    // The costly metrics are measured only on floors that pass the other tests.
    std::partition(state_->tests.begin(), state_->tests.end(),
                   [&](const State::Test& test) { return !state_->table.is_costly(test.metric); });
}

SeedSearch::~SeedSearch() = default;

std::vector<Seed> SeedSearch::advance() {
    if (finished()) return {};
    State& state = *state_;
    std::atomic<std::uint64_t> found = 0;
    state.sweep.run_round([&](int index, SeedRange batch) {
        State::Worker& worker = state.workers.of(index, state);
        const std::size_t before = worker.found.size();
        for_each_seed(batch, [&](Seed seed) {
            if (worker.matches(seed, state.tests)) worker.found.push_back(seed);
        });
        return (found += worker.found.size() - before) < state.wanted;
    });

    std::vector<Seed> seeds;
    state.workers.for_each([&](State::Worker& worker) {
        seeds.insert(seeds.end(), worker.found.begin(), worker.found.end());
        worker.found.clear();
    });
    std::sort(seeds.begin(), seeds.end());
    seeds.resize(std::min<std::uint64_t>(seeds.size(), state.wanted));
    state.wanted -= seeds.size();
    state.done = state.wanted > 0 ? state.sweep.done() : SeedRange{state.first_seed, seeds.back()}.count();
    return seeds;
}

std::uint64_t SeedSearch::done() const { return state_->done; }

bool SeedSearch::finished() const { return state_->wanted == 0 || state_->sweep.finished(); }

std::vector<Seed> find_seeds(const FloorContent& content, std::span<const Condition> conditions,
                             const SweepOptions& sweep, std::uint64_t limit) {
    SeedSearch search(content, conditions, sweep, limit);
    std::vector<Seed> seeds;
    while (!search.finished()) {
        const std::vector<Seed> more = search.advance();
        seeds.insert(seeds.end(), more.begin(), more.end());
    }
    return seeds;
}

}  // namespace tile2d
