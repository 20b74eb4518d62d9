#include <algorithm>
#include <catch2/catch.hpp>
#include <limits>
#include <map>
#include <tile2d/analysis/statistics.hpp>
#include <tile2d/floor/generator.hpp>

#include "analysis/tally.hpp"
#include "lab_project.hpp"

using namespace tile2d;
using namespace tile2d::test;

namespace {

/// Seeds by value.
using SeedsByValue = std::map<Fixed, std::vector<Seed>>;

void require_bars_agree(const std::vector<Bar>& bars, const SeedsByValue& expected) {
    std::size_t values_covered = 0;
    for (const Bar& bar : bars) {
        std::vector<Seed> seeds;
        for (auto at = expected.lower_bound(bar.low); at != expected.upper_bound(bar.high); ++at, ++values_covered) {
            seeds.insert(seeds.end(), at->second.begin(), at->second.end());
        }
        REQUIRE(bar.floors == seeds.size());
        std::sort(seeds.begin(), seeds.end());
        seeds.resize(std::min(seeds.size(), seeds_per_bar));
        REQUIRE(bar.seeds == seeds);
    }
    REQUIRE(values_covered == expected.size());
}

void require_distribution_agrees(const Distribution& metric, const SeedsByValue& expected) {
    INFO(metric.metric);
    std::vector<Fixed> sorted;
    Fixed sum;
    for (const auto& [value, seeds] : expected) {
        sorted.insert(sorted.end(), seeds.size(), value);
        sum.raw += value.raw * std::ssize(seeds);
    }
    REQUIRE(metric.floors == sorted.size());
    REQUIRE(metric.present == sorted.size() - std::count(sorted.begin(), sorted.end(), Fixed{}));
    REQUIRE(metric.min == sorted.front());
    REQUIRE(metric.max == sorted.back());
    REQUIRE(metric.min_seed == expected.begin()->second.front());
    REQUIRE(metric.max_seed == expected.rbegin()->second.front());
    REQUIRE(metric.mean == Approx(sum.to_double() / static_cast<double>(sorted.size())).epsilon(1e-12));
    for (const int percent : {5, 50, 95}) {
        const Fixed exact = sorted[(sorted.size() * percent + 99) / 100 - 1];
        REQUIRE(percentile(metric, percent) >= exact);
        REQUIRE(percentile(metric, percent) < exact + metric.step);
    }
    require_bars_agree(metric.bars, expected);
    for (const int most : {2, 7, 30}) {
        REQUIRE(std::ssize(histogram(metric, most)) <= most);
        require_bars_agree(histogram(metric, most), expected);
    }
}

}  // namespace

TEST_CASE("statistics agree with floors generated and counted one by one", "[analysis]") {
    Project project = lab_project();
    SECTION("as it is") {}
    SECTION("with more possible dangers than there are bars") {
        project.catalog.value.entities[0].danger = Fixed{7501};
    }
    SECTION("with the exit behind the lock") { project.manifest.value.floor.locks[0].guards.clear(); }
    SECTION("with a spawn point that nothing leads to") {
        Room& hall = lab_room(project, "hall");
        hall.tiles[{6, 1}] = hall.tiles[{7, 2}] = Tile::wall;
        hall.spawns.push_back({{7, 1}, Fixed::whole(1), {{"urn"}}});
    }
    const FloorContent content = lab_content(project);
    const SeedRange seeds{100, 699};

    std::map<std::string, SeedsByValue> expected;
    std::array<Grid<std::uint64_t>, 3> heat;
    heat.fill(Grid<std::uint64_t>({48, 48}));
    for_each_seed(seeds, [&](Seed seed) {
        const Floor floor = generate_floor(content, seed);
        const Measures counts = count_by_hand(floor);
        if (seed % 50 == 0) REQUIRE(measure(floor) == counts);
        for (const auto& [metric, value] : counts) expected[metric][value].push_back(seed);
        for (const PlacedEntity& placed : floor.entities)
            ++heat[static_cast<int>(floor.entity_of(placed).entity_class)][placed.cell];
    });

    const Statistics statistics = gather_statistics(content, {seeds, 3}, {.heat_map = true});
    std::vector<std::string> names;
    for (const Distribution& metric : statistics.metrics) {
        require_distribution_agrees(metric, expected.at(metric.metric));
        names.push_back(metric.metric);
    }
    CHECK(names == metric_names(project));
    CHECK(statistics.heat.counts == heat);
    for (const char* metric : {"capped", "locks", "keys", "turned", "dead_ends", "tag:vault"})
        CHECK(statistics.find(metric)->present > 0);
}

TEST_CASE("statistics are the same on any number of threads", "[analysis]") {
    const FloorContent content = lab_content(lab_project());
    const Statistics alone = gather_statistics(content, {{1, 3000}, 1}, {.heat_map = true});
    for (const int threads : {2, 7, 64})
        CHECK(gather_statistics(content, {{1, 3000}, threads}, {.heat_map = true}) == alone);
}

TEST_CASE("a sweep over every seed that is stopped early has measured exactly the first ones", "[analysis]") {
    const FloorContent content = lab_content(lab_project());
    StatisticsSweep sweep(content, {{0, std::numeric_limits<Seed>::max()}, 4});
    sweep.advance();
    sweep.advance();
    REQUIRE_FALSE(sweep.finished());
    CHECK(sweep.result() == gather_statistics(content, {{0, static_cast<Seed>(sweep.done() - 1)}, 1}));
}

TEST_CASE("a range may end at the last seed", "[analysis]") {
    constexpr Seed last = std::numeric_limits<Seed>::max();
    const Statistics statistics = gather_statistics(lab_content(lab_project()), {{last - 99, last}, 2});
    CHECK(statistics.floors == 100);
    CHECK(statistics.find("keys")->min_seed == last - 99);
}

TEST_CASE("the way to the exit is left out when it is not wanted", "[analysis]") {
    CHECK(gather_statistics(lab_content(lab_project()), {{1, 10}}, {.path = false}).find("path") == nullptr);
}

TEST_CASE("the heat map of a large floor has larger cells and loses nothing", "[analysis]") {
    Project project = lab_project();
    project.manifest.value.floor.slots = {33, 2};
    const Statistics statistics = gather_statistics(lab_content(project, 1), {{1, 4}}, {.heat_map = true});
    const Grid<std::uint64_t>& props = statistics.heat.counts[static_cast<int>(EntityClass::prop)];
    CHECK(statistics.heat.cell_size == 4);
    CHECK(props.size() == Size{132, 8});
    double total = 0;
    for (const std::uint64_t count : props.cells()) total += static_cast<double>(count);
    CHECK(total == statistics.find("props")->mean * 4);
}

TEST_CASE("a tally of huge and negative values is exact however it is shared out", "[analysis]") {
    Tally whole;
    std::array<Tally, 3> parts;
    SeedsByValue expected;
    for (Seed seed = 0; seed < 500; ++seed) {
        const std::int64_t value = static_cast<std::int64_t>(Dice(seed).below(std::uint64_t{1} << (seed % 45))) - 1000;
        whole.add(value, seed);
        parts[seed < 5 ? 0 : 1 + seed % 2].add(value, seed);
        expected[Fixed{value}].push_back(seed);
    }
    Tally merged;
    for (const Tally& part : parts) merged.merge(part);
    CHECK(merged.distribution("x", Fixed{1}, 500) == whole.distribution("x", Fixed{1}, 500));
    require_distribution_agrees(merged.distribution("x", Fixed{1}, 500), expected);
}

TEST_CASE("what never appears is named with its reason, surprises first", "[analysis]") {
    const FloorContent content = lab_content(lab_project(), 1);
    std::vector<std::string> lines;
    for (const Absentee& one : absentees(gather_statistics(content, {{1, 300}}), content)) {
        lines.push_back(one.metric + (one.intended ? ": " : "! ") + one.reason);
    }
    CHECK(lines == std::vector<std::string>{
                       "entity:statue! no spawn point of these floors can give it",
                       "room:hoard: placed only by a rule for other depths", "room:pit: appears from depth 4",
                       "entity:crown: tier 2 is above this depth's loot tier",
                       "entity:gate: belongs to a lock for other depths",
                       "entity:key: belongs to a lock for other depths", "entity:wraith: appears from depth 4"});
}
