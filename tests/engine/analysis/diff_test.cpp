#include <algorithm>
#include <catch2/catch.hpp>
#include <functional>
#include <map>
#include <set>
#include <tile2d/analysis/diff.hpp>
#include <tile2d/export/floor_json.hpp>
#include <tile2d/floor/generator.hpp>

#include "lab_project.hpp"

using namespace tile2d;
using namespace tile2d::test;

namespace {

struct WholeDiff {
    Diff diff;
    std::vector<FloorChange> changes;

    std::set<std::string_view> kinds() const {
        std::set<std::string_view> names;
        for (const ChangeKind kind : all_change_kinds) {
            if (diff.kinds[static_cast<std::size_t>(kind)] > 0) names.insert(to_string(kind));
        }
        return names;
    }
    const MetricMovement& metric(std::string_view name) const {
        return *std::ranges::find(diff.metrics, name, &MetricMovement::metric);
    }
};

constexpr SeedRange diffed_seeds{1, 150};

WholeDiff whole_diff(const FloorContent& before, const FloorContent& after, int threads = 2) {
    DiffSweep sweep(before, after, {diffed_seeds, threads});
    WholeDiff whole;
    while (!sweep.finished()) std::ranges::copy(sweep.advance(diffed_seeds.count()), std::back_inserter(whole.changes));
    whole.diff = sweep.result();
    return whole;
}

/// All that a slot shows, as text.
std::string slot_as_text(const Floor& floor, const TileMap& map, Point slot) {
    const Rect area{slot.x * 16, slot.y * 16, 16, 16};
    std::string text;
    for (const PlacedRoom& placed : floor.rooms) {
        const Room& room = floor.room_of(placed);
        if (placed.slot == slot) text = room.name + to_string(placed.pose) + std::to_string(room.theme);
    }
    for_each_cell(area, [&](Point cell) {
        text += cell == floor.start ? 'S' : cell == floor.exit ? 'E' : symbol(map.tiles[cell]);
    });
    for (const PlacedEntity& placed : floor.entities) {
        if (area.contains(placed.cell))
            text += floor.entity_of(placed).id + std::to_string(placed.cell.x * 100 + placed.cell.y);
    }
    return text;
}

std::vector<Point> differing_slots(const Floor& before, const Floor& after) {
    const TileMap old_map = tile_map(before);
    const TileMap new_map = tile_map(after);
    std::vector<Point> slots;
    for_each_cell({0, 0, 3, 3}, [&](Point slot) {
        if (slot_as_text(before, old_map, slot) != slot_as_text(after, new_map, slot)) slots.push_back(slot);
    });
    return slots;
}

std::map<std::string, std::function<void(Project&)>> lab_edits() {
    return {
        {"a tile",
         [](Project& project) {
             lab_room(project, "hall").tiles[{7, 1}] = Tile::wall;
         }},
        {"a door walled up",
         [](Project& project) {
             lab_room(project, "cell").tiles[{4, 3}] = Tile::wall;
         }},
        {"a door where one was broken through",
         [](Project& project) {
             lab_room(project, "cell").tiles[{0, 2}] = lab_room(project, "cell").tiles[{0, 1}] = Tile::door;
         }},
        {"a weight", [](Project& project) { lab_room(project, "cell").weight = 3; }},
        {"a chance", [](Project& project) { lab_room(project, "porch").spawns[0].chance = Fixed{6000}; }},
        {"a theme", [](Project& project) { lab_room(project, "cell").theme = 0; }},
        {"a pose", [](Project& project) { lab_room(project, "cell").mirror = true; }},
        {"a danger", [](Project& project) { project.catalog.value.entities[1].danger = Fixed{21'000}; }},
        {"a lock", [](Project& project) { project.manifest.value.floor.locks.clear(); }},
        {"empty slots", [](Project& project) { project.manifest.value.floor.empty_slots = 2; }},
        {"more links", [](Project& project) { project.manifest.value.floor.extra_link_chance = Fixed{5000}; }},
    };
}

}  // namespace

TEST_CASE("a diff lists the seeds and slots in which floors generated one by one differ", "[analysis]") {
    const FloorContent before = lab_content(lab_project());
    for (const auto& [name, edit] : lab_edits()) {
        INFO(name);
        Project project = lab_project();
        edit(project);
        const FloorContent after = lab_content(project);
        const WholeDiff whole = whole_diff(before, after);

        auto change = whole.changes.begin();
        Grid<std::uint64_t> by_slot({3, 3});
        for_each_seed(diffed_seeds, [&](Seed seed) {
            const Floor old_floor = generate_floor(before, seed);
            const Floor new_floor = generate_floor(after, seed);
            const bool listed = change != whole.changes.end() && change->seed == seed;
            REQUIRE(listed == (floor_json(old_floor) != floor_json(new_floor)));
            if (!listed) return;
            std::vector<Point> slots;
            for (const SlotChange& slot : (change++)->slots) slots.push_back(slot.slot);
            REQUIRE(slots == differing_slots(old_floor, new_floor));
            for (const Point slot : slots) ++by_slot[slot];
        });
        CHECK(whole.diff.changed > 0);
        CHECK(whole.diff.changed == whole.changes.size());
        CHECK(whole.diff.slots == by_slot);
        CHECK(whole.metric("danger").before == *gather_statistics(before, {diffed_seeds}).find("danger"));
        CHECK(whole.metric("danger").after == *gather_statistics(after, {diffed_seeds}).find("danger"));
    }
}

TEST_CASE("a diff is the same on any number of threads", "[analysis]") {
    Project project = lab_project();
    const FloorContent before = lab_content(project);
    lab_room(project, "hall").weight = 4;
    const FloorContent after = lab_content(project);
    CHECK(whole_diff(before, after, 1).diff == whole_diff(before, after, 5).diff);
    CHECK(whole_diff(before, after, 1).changes == whole_diff(before, after, 5).changes);
}

TEST_CASE("a diff tells how a slot changed", "[analysis]") {
    using Kinds = std::set<std::string_view>;
    Project project = lab_project();
    const FloorContent before = lab_content(project);
    const auto kinds = [&] { return whole_diff(before, lab_content(project)).kinds(); };

    SECTION("a theme") {
        lab_edits().at("a theme")(project);
        CHECK(kinds() == Kinds{"theme"});
    }
    SECTION("a chance") {
        lab_edits().at("a chance")(project);
        CHECK(kinds() == Kinds{"entities"});
    }
    SECTION("a pose") {
        lab_edits().at("a pose")(project);
        CHECK(kinds().contains("pose"));
    }
    SECTION("another grid") {
        project.manifest.value.floor.slots = {4, 2};
        CHECK(kinds() == Kinds{"layout"});
    }
    SECTION("a rename that keeps the key") {
        lab_room(project, "cell").key = "cell";
        lab_room(project, "cell").name = "zoo";
        const FloorContent after = lab_content(project);
        const WholeDiff whole = whole_diff(before, after);
        CHECK(whole.kinds() == Kinds{"name"});
        CHECK(describe(whole.changes.at(0).slots.at(0)) == "cell -> zoo: name");
        CHECK(whole.metric("room:zoo").before.max == Fixed{});
        CHECK(whole.metric("room:zoo").after.mean == whole.metric("room:cell").before.mean);
        CHECK_FALSE(whole.metric("monsters").moved());
    }
}

TEST_CASE("content that shifts every index but never appears changes nothing", "[analysis]") {
    Project project = lab_project();
    const FloorContent before = lab_content(project);
    project.catalog.value.entities.push_back(
        {.id = "aardvark", .entity_class = EntityClass::monster, .danger = Fixed{1}});
    project.rooms.push_back(project.rooms.front());
    project.rooms.back().path = "rooms/z.room";
    project.rooms.back().value.name = "abbey";
    project.rooms.back().value.weight = 0;

    const WholeDiff whole = whole_diff(before, lab_content(project));
    CHECK(whole.diff.changed == 0);
    for (const MetricMovement& movement : whole.diff.metrics) CHECK_FALSE(movement.moved());
}
