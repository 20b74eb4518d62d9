#include <algorithm>
#include <tile2d/analysis/statistics.hpp>
#include <tile2d/floor/generator.hpp>

#include "analysis/census.hpp"
#include "analysis/workers.hpp"

namespace tile2d {

const Distribution* Statistics::find(std::string_view metric) const {
    const auto found = std::find_if(metrics.begin(), metrics.end(),
                                    [&](const Distribution& distribution) { return distribution.metric == metric; });
    return found == metrics.end() ? nullptr : &*found;
}

struct StatisticsSweep::State {
    struct Worker {
        explicit Worker(const State& state) : generator(state.content), census(state.empty_census()) {}

        FloorGenerator generator;
        Census census;
    };

    Census empty_census() const { return {table, content, options}; }

    FloorContent content;
    StatisticsOptions options;
    Sweep sweep;
    MetricTable table{content};
    Workers<Worker> workers{sweep};
};

StatisticsSweep::StatisticsSweep(const FloorContent& content, const SweepOptions& sweep,
                                 const StatisticsOptions& options)
    : state_(new State{content, options, Sweep(sweep, content.settings())}) {}

StatisticsSweep::~StatisticsSweep() = default;

void StatisticsSweep::advance() {
    state_->sweep.run_round([this](int index, SeedRange batch) {
        State::Worker& worker = state_->workers.of(index, *state_);
        for_each_seed(batch, [&](Seed seed) { worker.census.add(worker.generator.generate(seed)); });
        return true;
    });
}

std::uint64_t StatisticsSweep::done() const { return state_->sweep.done(); }

bool StatisticsSweep::finished() const { return state_->sweep.finished(); }

Statistics StatisticsSweep::result() const {
    Census all = state_->empty_census();
    state_->workers.for_each([&](const State::Worker& worker) { all.merge(worker.census); });
    return all.statistics();
}

Statistics gather_statistics(const FloorContent& content, const SweepOptions& sweep, const StatisticsOptions& options) {
    StatisticsSweep statistics(content, sweep, options);
    while (!statistics.finished()) statistics.advance();
    return statistics.result();
}

}  // namespace tile2d
