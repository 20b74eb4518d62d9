#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <tile2d/analysis/check.hpp>
#include <tile2d/floor/generator.hpp>
#include <vector>

#include "analysis/cut_offs.hpp"
#include "analysis/expect.hpp"
#include "analysis/workers.hpp"
#include "floor/depth_compiler.hpp"

namespace tile2d {
namespace {

constexpr std::array<Seed, 5> fixed_check_seeds{1, 2, 42, 1337, 4294967295U};

/// Where something could be cut off, the fixed seeds are too few: 256 default floors are walked as well.
constexpr int walked_tiles = 256 * 48 * 48;

constexpr std::array all_floor_facts{&FloorFacts::rooms,     &FloorFacts::corridors, &FloorFacts::entities,
                                     &FloorFacts::reachable, &FloorFacts::capped,    &FloorFacts::unreachable,
                                     &FloorFacts::cut_off};

void widen_extremes(CheckedDepth& checked, const FloorFacts& least, const FloorFacts& most) {
    for (const auto fact : all_floor_facts) {
        checked.least.*fact = checked.floors == 0 ? least.*fact : std::min(checked.least.*fact, least.*fact);
        checked.most.*fact = std::max(checked.most.*fact, most.*fact);
    }
}

/// Checks floors of one depth, in rising order of seed.
class FloorChecker {
public:
    FloorChecker(const FloorContent& content, ExpectationTally expectations, bool list_all)
        : generator_(content), expectations_(std::move(expectations)), list_all_(list_all), checked_{content.depth()} {}

    void check(Seed seed) {
        const Floor& floor = generator_.generate(seed);
        const FloorFacts facts{static_cast<int>(floor.rooms.size()),
                               static_cast<int>(floor.corridors.size()),
                               static_cast<int>(floor.entities.size()),
                               floor.reachable,
                               floor.capped,
                               static_cast<int>(floor.unreachable.size()),
                               cut_offs_.add(floor)};
        const bool passed = expectations_.add(floor) && floor.unreachable.empty();
        widen_extremes(checked_, facts, facts);
        ++checked_.floors;
        if (!passed) ++checked_.failed;
        if ((list_all_ || !passed) && checked_.listed.size() < CheckedDepth::most_listed) {
            checked_.listed.push_back({seed, passed, facts});
        }
    }

    /// For what only few floors show, and without listing the floor.
    void walk(Seed seed) { cut_offs_.add(generator_.generate(seed)); }

    void merge(const FloorChecker& other) {
        cut_offs_.merge(other.cut_offs_);
        if (other.checked_.floors == 0) return;
        expectations_.merge(other.expectations_);
        widen_extremes(checked_, other.checked_.least, other.checked_.most);
        checked_.floors += other.checked_.floors;
        checked_.failed += other.checked_.failed;
        checked_.listed.insert(checked_.listed.end(), other.checked_.listed.begin(), other.checked_.listed.end());
        std::ranges::sort(checked_.listed, {}, &CheckedFloor::seed);
        checked_.listed.resize(std::min(checked_.listed.size(), CheckedDepth::most_listed));
    }

    /// An unreachable spawn point has its error from the room's own check.
    void add_to(CheckReport& report, CutOffTally& cut_offs) const {
        report.depths.push_back(checked_);
        append(report.problems, expectations_.failures());
        cut_offs.merge(cut_offs_);
    }

private:
    FloorGenerator generator_;
    ExpectationTally expectations_;
    CutOffTally cut_offs_;
    bool list_all_;
    CheckedDepth checked_;
};

/// Lists a fault once, however many depths it spoils.
class DepthFaults {
public:
    void add(const Diagnostic& problem, int depth, Diagnostics& problems) {
        std::string fault = to_string(problem);
        const std::string words = fmt::format("depth {}", depth);
        if (const std::size_t at = fault.rfind(words); at != std::string::npos) fault.erase(at, words.size());
        const auto [entry, added] = faults_.try_emplace(fault, Entry{problems.size(), problem.message, {}});
        if (added) return problems.push_back(problem);
        Entry& first = entry->second;
        if (problem.message == first.message) return;
        first.further.push_back(depth);
        problems[first.index].message = fmt::format("{} (also at {})", first.message, name_depths(first.further));
    }

private:
    struct Entry {
        std::size_t index = 0;
        std::string message;
        std::vector<int> further;
    };

    static std::string name_depths(const std::vector<int>& depths) {
        constexpr std::size_t most_named = 8;
        if (depths.size() == 1) return fmt::format("depth {}", depths[0]);
        if (depths.size() > most_named) {
            return fmt::format("{} more depths, from {} to {}", depths.size(), depths.front(), depths.back());
        }
        std::string words = "depths";
        for (std::size_t i = 0; i + 1 < depths.size(); ++i) words += fmt::format("{} {}", i == 0 ? "" : ",", depths[i]);
        return fmt::format("{} and {}", words, depths.back());
    }

    /// By the message without its depth.
    std::map<std::string, Entry> faults_;
};

/// `keep_going` takes the number of floors built at this depth.
void check_depth(const FloorContent& content, CutOffTally& cut_offs, const ExpectationTally& empty_tally,
                 const CheckOptions& options, const std::function<bool(std::uint64_t)>& keep_going,
                 CheckReport& report) {
    const bool list_all = !options.seeds || options.seeds->count() <= CheckedDepth::most_listed;
    FloorChecker all(content, empty_tally, list_all);
    if (options.seeds) {
        Sweep sweep({*options.seeds, options.threads}, content.settings());
        Workers<FloorChecker> workers(sweep);
        while (!sweep.finished() && keep_going(sweep.done())) {
            sweep.run_round([&](int worker, SeedRange batch) {
                FloorChecker& checker = workers.of(worker, content, empty_tally, list_all);
                for_each_seed(batch, [&](Seed seed) { checker.check(seed); });
                return true;
            });
        }
        workers.for_each([&](const FloorChecker& checker) { all.merge(checker); });
    } else {
        for (const Seed seed : fixed_check_seeds) all.check(seed);
        const FloorSettings& settings = content.settings();
        const int tiles = settings.slots.width * settings.slots.height * settings.slot_size * settings.slot_size;
        for (Seed seed = 1; may_cut_off(content) && seed <= static_cast<Seed>(walked_tiles / tiles); ++seed)
            all.walk(seed);
    }
    all.add_to(report, cut_offs);
}

}  // namespace

std::vector<int> checked_depths(const Project& project) {
    if (project.rooms.empty() && project.world) return {};
    return depths_where_content_changes(project);
}

CheckReport check_floors(const Project& project, const CheckOptions& options) {
    const Expectations expectations(project);
    CheckReport report{expectations.problems()};
    std::uint64_t built = 0;
    const auto keep_going = [&](std::uint64_t more) {
        report.complete = report.complete && (!options.keep_going || options.keep_going(built + more));
        return report.complete;
    };
    DepthFaults faults;
    CutOffTally cut_offs;
    floor_stages::DepthCompiler compiler(project, memo_for(options.cache, project));
    std::optional<MetricTable> metrics;
    for (const int depth : checked_depths(project)) {
        if (!keep_going(0)) break;
        const Result<FloorContent> compiled = compiler.compile(depth);
        for (const Diagnostic& problem : compiled.diagnostics) faults.add(problem, depth, report.problems);
        if (compiled.value) {
            if (!metrics) metrics.emplace(*compiled.value);
            check_depth(*compiled.value, cut_offs, {expectations, *metrics, depth}, options, keep_going, report);
        } else {
            report.depths.push_back({depth});
        }
        built += report.depths.back().floors;
    }
    append(report.problems, cut_offs.warnings());
    return report;
}

}  // namespace tile2d
