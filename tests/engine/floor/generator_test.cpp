#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <map>
#include <tile2d/floor/route.hpp>

#include "core/pool.hpp"
#include "floor_judge.hpp"
#include "floor_projects.hpp"

using namespace tile2d;
using namespace tile2d::test;

namespace {

/// Within four standard deviations of `odds`.
bool rate_matches(int hits, int trials, double odds) {
    return std::abs(hits - trials * odds) <= 4 * std::sqrt(trials * odds * (1 - odds));
}

Project one_room_project(const Room& room, Size slots) {
    Project project = plain_project();
    project.rooms.clear();
    add_room(project, room);
    project.rooms[0].value.start = true;
    project.manifest.value.floor.slots = slots;
    return project;
}

std::vector<std::string> rows_of(const Floor& floor, Rect area) {
    const TileMap map = tile_map(floor);
    std::vector<std::string> rows(area.height);
    for_each_cell(area, [&](Point cell) { rows[cell.y - area.y] += symbol(map.tiles[cell]); });
    return rows;
}

}  // namespace

TEST_CASE("random valid rooms in random layouts always give sound, connected floors", "[floor]") {
    for (Seed variant = 1; variant <= 300; ++variant) {
        Numbers numbers(variant);
        const Project project = random_project(numbers);
        const FloorContent content = compiled(project, numbers.between(1, 9));
        REQUIRE(content.rooms().size() == project.rooms.size());
        FloorGenerator generator(content);
        for (Seed seed = 1; seed <= 4; ++seed) {
            CAPTURE(variant, seed);
            const Floor& floor = generator.generate(seed);
            REQUIRE_THAT(fault_in_floor(floor), Catch::Equals(""));
            REQUIRE(fingerprint(floor) == fingerprint(generate_floor(content, seed)));
        }
    }
}

TEST_CASE("the largest grid gives a sound floor", "[floor]") {
    Project project = plain_project();
    project.manifest.value.floor.slots = {64, 64};
    project.manifest.value.floor.slot_size = 11;
    CHECK_THAT(fault_in_floor(generate_floor(compiled(project), 7)), Catch::Equals(""));
}

TEST_CASE("a side with no door is broken through at the nearest place that reaches the main area", "[floor]") {
    const Room room =
        read_room("a.room", "size 7 7\ntiles\n#######\n#.....#\n#######\n#######\n###.###\n#######\n#######\n").value;
    const Floor floor = generate_floor(compiled(one_room_project(room, {2, 1})), 1);
    CHECK(rows_of(floor, {4, 4, 23, 4}) ==
          std::vector<std::string>{"#######################", "#.....................#", "#######.........#######",
                                   "#######################"});
}

TEST_CASE("doors that get no corridor become wall", "[floor]") {
    const Floor floor = generate_floor(compiled(one_room_project(plain_room("a"), {2, 1})), 1);
    const TileMap map = tile_map(floor);
    CHECK(std::ranges::count(map.tiles.cells(), Tile::door) == 2);
    CHECK(map.tiles[{11, 7}] == Tile::door);
    CHECK(map.tiles[{19, 7}] == Tile::door);
    CHECK(path_length(floor) == 16);
    CHECK(shortest_path(floor).front() == floor.start);
    CHECK(shortest_path(floor).size() == 17);
}

TEST_CASE("a fingerprint tells a door from a breach in the same place", "[floor]") {
    Project project = one_room_project(plain_room("a"), {2, 1});
    project.manifest.value.floor.corridor_width = 1;
    const Floor with_door = generate_floor(compiled(project), 1);
    room_named(project, "a").tiles[{8, 4}] = Tile::wall;
    const Floor with_breach = generate_floor(compiled(project), 1);
    CHECK(with_door.open == with_breach.open);
    CHECK(fingerprint(with_door) != fingerprint(with_breach));
}

TEST_CASE("a spawn point walled off from the doors is dropped and reported, fired or not", "[floor]") {
    Room room = plain_room("a");
    room.tiles[{1, 2}] = room.tiles[{2, 1}] = Tile::wall;
    room.spawns = {{{1, 1}, GENERATE(Fixed{}, Fixed::whole(1)), {{"rat"}}}};
    const Floor floor = generate_floor(compiled(one_room_project(room, {1, 1})), 1);
    CHECK(floor.entities.empty());
    CHECK(floor.unreachable == std::vector<UnreachablePoint>{{0, {4, 4}}});
}

TEST_CASE("the start gives way to a spawn point at the centre", "[floor]") {
    Room room = plain_room("a");
    CHECK(generate_floor(compiled(one_room_project(room, {1, 1})), 1).start == Point{7, 7});
    room.spawns = {{{4, 4}, Fixed{}, {{"rat"}}}};
    CHECK(generate_floor(compiled(one_room_project(room, {1, 1})), 1).start == Point{7, 8});
}

TEST_CASE("a depth with no room, or no start room, is an error that names the depth", "[floor]") {
    Project project = plain_project();
    room_named(project, "entry").depth = {1, 3};
    room_named(project, "hall").depth = {1, 6};
    CHECK(depths_where_content_changes(project) == std::vector{1, 4, 5, 7});
    CHECK(compile_floor_content(project, 3).value);
    CHECK_THROWS_WITH(compiled(project, 4), Catch::Contains("no start room can appear at depth 4"));
    CHECK_THROWS_WITH(compiled(project, 7), Catch::Contains("no room can appear at depth 7"));
}

TEST_CASE("settings that a program put past their limits are refused", "[floor]") {
    const auto with = [](const FloorSettings& settings) {
        Project project = plain_project();
        project.manifest.value.floor = settings;
        return compiled(project);
    };
    CHECK_THROWS_WITH(with({.slots = {-3, -3}}), Catch::Contains("`slots` takes from 1 to 64, not -3"));
    CHECK_THROWS_WITH(with({.slot_size = 65}), Catch::Contains("`slot_size`"));
    CHECK_THROWS_WITH(with({.corridor_width = 0}), Catch::Contains("`corridor_width`"));
    CHECK_THROWS_WITH(with({.empty_slots = -1}), Catch::Contains("`empty_slots`"));
    CHECK_THROWS_WITH(with({.locks = std::vector<Lock>(17, {"key0", "gate0"})}), Catch::Contains("`locks`"));
}

TEST_CASE("content that was never compiled throws instead of generating", "[floor]") {
    CHECK_THROWS_AS(generate_floor({}, 1), std::logic_error);
    CHECK_THROWS_AS(FloorContent{}.rooms(), std::logic_error);
}

TEST_CASE("the fixed-point logarithm is right to six decimals", "[floor]") {
    for (std::uint64_t fraction = 1; fraction >> 32U == 0; fraction += fraction / 1000 * 2 + 2) {
        const double ours = static_cast<double>(negative_log(fraction)) / 0x1p31;
        REQUIRE(ours == Approx(-std::log2(static_cast<double>(fraction) / 0x1p32)).margin(1e-6).epsilon(0));
    }
}

TEST_CASE("rooms, poses and extra links come at the rates of their weights", "[floor]") {
    Project project = plain_project();
    const int unit = GENERATE(1, 40'000);
    const std::map<std::string, int> weights{{"entry", 25}, {"hall", 1}, {"a", 4}, {"b", 10}, {"shelved", 0}};
    for (const char* name : {"a", "b", "shelved"}) add_room(project, plain_room(name));
    for (RoomFile& file : project.rooms) {
        file.value.weight = weights.at(file.value.name) * unit;
        file.value.rotate = file.value.mirror = true;
    }
    FloorGenerator generator(compiled(project));
    constexpr int floors = 20'000;
    std::map<std::string, int> rooms;
    std::array<int, 8> poses{};
    std::array<int, 9> starts{};
    int extra_links = 0;
    for (Seed seed = 1; seed <= floors; ++seed) {
        const Floor& floor = generator.generate(seed);
        for (const PlacedRoom& room : floor.rooms) {
            ++rooms[floor.room_of(room).name];
            ++poses[room.pose.turns + (room.pose.mirrored ? 4 : 0)];
        }
        ++starts[floor.start_room];
        extra_links += static_cast<int>(floor.corridors.size()) - 8;
    }
    for (const auto& [name, weight] : weights) CHECK(rate_matches(rooms[name], 9 * floors, weight / 40.0));
    for (const int count : poses) CHECK(rate_matches(count, 9 * floors, 1.0 / 8));
    for (const int count : starts) CHECK(rate_matches(count, floors, 1.0 / 9));
    CHECK(rate_matches(extra_links, 4 * floors, 0.3333));
}

TEST_CASE("spawns and loot come at the rates of their weights, less what is out of depth or tier", "[floor]") {
    Room room = plain_room("a");
    room.spawns = {{{1, 1}, Fixed{6000}, {{"rat", 3}, {"ogre", 50}, {"pillar", 1}}}};
    Project project = one_room_project(room, {1, 1});
    project.manifest.value.depth_curve = {{1, Fixed::whole(99), 2, 1}};
    FloorGenerator generator(compiled(project));
    constexpr int floors = 40'000;
    std::map<std::string, int> seen;
    for (Seed seed = 1; seed <= floors; ++seed) {
        const Floor& floor = generator.generate(seed);
        for (const PlacedEntity& entity : floor.entities) ++seen[floor.entity_of(entity).id];
    }
    CHECK(seen.size() == 4);
    CHECK(rate_matches(seen["rat"], floors, 0.45));
    CHECK(rate_matches(seen["pillar"], floors, 0.15));
    CHECK(rate_matches(seen["coin"], floors, 0.75));
    CHECK(seen["coin"] + seen["gem"] == floors);
}

TEST_CASE("the budget drops just enough monsters and favours no part of the map", "[floor]") {
    Room room = plain_room("a");
    room.spawns = {{{1, 1}, Fixed::whole(1), {{"rat"}}}, {{2, 1}, Fixed::whole(1), {{"pillar"}}}};
    Project project = one_room_project(room, {3, 3});
    project.manifest.value.depth_curve = {{1, Fixed{35'000}, 1, 0}};
    FloorGenerator generator(compiled(project));
    constexpr int floors = 10'000;
    std::array<int, 9> survivors{};
    int capped = 0;
    for (Seed seed = 1; seed <= floors; ++seed) {
        const Floor& floor = generator.generate(seed);
        capped += floor.capped;
        for (const PlacedEntity& entity : floor.entities) {
            if (floor.entity_of(entity).id == "rat") ++survivors[room_in_slot_at(floor, entity.cell)];
        }
    }
    CHECK(capped == 6 * floors);
    for (const int count : survivors) CHECK(rate_matches(count, floors, 1.0 / 3));
}

TEST_CASE("loot takes a spawn point only when the room has no other tile, and stops when all is full", "[floor]") {
    Room room = plain_room("a");
    room.spawns = {{{1, 1}, Fixed{}, {{"rat"}}}};
    Project project = one_room_project(room, {1, 1});
    const auto lay = [&](int count) {
        project.manifest.value.depth_curve = {{1, Fixed{}, 1, count}};
        return generate_floor(compiled(project), 3).entities;
    };
    CHECK(lay(47).front().cell == Point{5, 4});
    CHECK(lay(48).front().cell == Point{4, 4});
    CHECK(lay(500).size() == 48);
}
