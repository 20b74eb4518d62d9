#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <tile2d/analysis/diff.hpp>
#include <tile2d/floor/generator.hpp>

#include "analysis/census.hpp"
#include "analysis/workers.hpp"

namespace tile2d {
namespace {

void count_change(const FloorChange& change, Diff& counts) {
    ++counts.changed;
    decltype(SlotChange::kinds) kinds;
    std::set<std::string> nodes;
    for (const SlotChange& slot : change.slots) {
        if (!slot.node.empty()) {
            nodes.insert(slot.node);
        } else if (counts.slots.contains(slot.slot)) {
            ++counts.slots[slot.slot];
        }
        kinds |= slot.kinds;
    }
    for (const std::string& node : nodes) ++counts.nodes[node];
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) counts.kinds[kind] += kinds.test(kind) ? 1 : 0;
}

void merge_counts(const Diff& part, Diff& all) {
    all.changed += part.changed;
    for (const auto& [node, floors] : part.nodes) all.nodes[node] += floors;
    for_each_cell(all.slots.bounds(), [&](Point slot) { all.slots[slot] += part.slots[slot]; });
    for (std::size_t kind = 0; kind < all.kinds.size(); ++kind) all.kinds[kind] += part.kinds[kind];
}

/// What `other` would be on a side that lacks its metric.
Distribution all_zero(const Distribution& other, Seed first_seed) {
    Tally tally;
    for (Seed offset = 0; offset < std::min<std::uint64_t>(other.floors, seeds_per_bar); ++offset) {
        tally.add(0, first_seed + offset);
    }
    return tally.distribution(other.metric, Fixed::whole(1), other.floors);
}

std::vector<MetricMovement> pair_metrics(const Statistics& before, const Statistics& after, Seed first_seed) {
    std::map<std::string_view, const Distribution*> unpaired;
    for (const Distribution& old : before.metrics) unpaired[old.metric] = &old;

    std::vector<MetricMovement> movements;
    for (const Distribution& now : after.metrics) {
        const auto old = unpaired.extract(now.metric);
        movements.push_back({old ? *old.mapped() : all_zero(now, first_seed), now});
    }
    for (const auto& [name, old] : unpaired) movements.push_back({*old, all_zero(*old, first_seed)});
    return movements;
}

}  // namespace

bool MetricMovement::moved() const {
    // The unit of danger follows from the catalog, so bars of equal floors may differ in `high` or `step`.
    return before.mean != after.mean || before.min != after.min || before.max != after.max ||
           (before.step == after.step &&
            !std::equal(before.bars.begin(), before.bars.end(), after.bars.begin(), after.bars.end(),
                        [](const Bar& was, const Bar& is) { return was.low == is.low && was.floors == is.floors; }));
}

struct DiffSweep::State {
    struct Version {
        Census empty_census() const { return {table, content, {}}; }

        FloorContent content;
        MetricTable table{content};
    };

    struct Builder {
        explicit Builder(const Version& version) : generator(version.content), census(version.empty_census()) {}

        const Floor& build(Seed seed) {
            const Floor& floor = generator.generate(seed);
            census.add(floor);
            return floor;
        }

        FloorGenerator generator;
        Census census;
    };

    struct Worker {
        explicit Worker(const State& state) : before(state.before), after(state.after), counts(state.no_counts()) {}

        Builder before;
        Builder after;
        Diff counts;
        std::vector<FloorChange> changes;
    };

    Diff no_counts() const {
        return {.slots = Grid<std::uint64_t>(after.content.on_grid() ? after.content.settings().slots : Size{})};
    }

    Version before;
    Version after;
    Sweep sweep;
    Seed first_seed = 0;
    Workers<Worker> workers{sweep};
};

DiffSweep::DiffSweep(const FloorContent& before, const FloorContent& after, const SweepOptions& sweep)
    : state_(new State{{before}, {after}, Sweep(sweep, after.settings()), sweep.seeds.first}) {}

DiffSweep::~DiffSweep() = default;

std::vector<FloorChange> DiffSweep::advance(std::uint64_t most) {
    state_->sweep.run_round([&](int index, SeedRange batch) {
        State::Worker& worker = state_->workers.of(index, *state_);
        for_each_seed(batch, [&](Seed seed) {
            FloorChange change = compare_floors(worker.before.build(seed), worker.after.build(seed));
            if (!change.any()) return;
            count_change(change, worker.counts);
            if (worker.changes.size() < most) worker.changes.push_back(std::move(change));
        });
        return true;
    });

    std::vector<FloorChange> changes;
    state_->workers.for_each([&](State::Worker& worker) {
        std::move(worker.changes.begin(), worker.changes.end(), std::back_inserter(changes));
        worker.changes.clear();
    });
    std::sort(changes.begin(), changes.end(),
              [](const FloorChange& a, const FloorChange& b) { return a.seed < b.seed; });
    changes.resize(std::min<std::uint64_t>(changes.size(), most));
    return changes;
}

std::uint64_t DiffSweep::done() const { return state_->sweep.done(); }

bool DiffSweep::finished() const { return state_->sweep.finished(); }

Diff DiffSweep::result() const {
    Diff diff = state_->no_counts();
    Census before = state_->before.empty_census();
    Census after = state_->after.empty_census();
    state_->workers.for_each([&](const State::Worker& worker) {
        merge_counts(worker.counts, diff);
        before.merge(worker.before.census);
        after.merge(worker.after.census);
    });
    diff.floors = done();
    diff.metrics = pair_metrics(before.statistics(), after.statistics(), state_->first_seed);
    return diff;
}

}  // namespace tile2d
