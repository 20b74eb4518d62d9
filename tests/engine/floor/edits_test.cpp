#include <algorithm>
#include <catch2/catch.hpp>

#include "floor_projects.hpp"

using namespace tile2d;
using namespace tile2d::test;

namespace {

/// Calls `compare(before, after)` for some seeds of many random projects, each changed by `edit`.
template <class Edit, class Compare>
void compare_edits(Edit edit, Compare compare) {
    for (Seed variant = 1; variant <= 100; ++variant) {
        Numbers numbers(variant);
        Project project = random_project(numbers);
        project.manifest.value.floor.safe_radius = 0;
        project.manifest.value.depth_curve.clear();
        room_named(project, "room0").rotate = true;
        Project edited = project;
        edit(numbers, edited);
        FloorGenerator before(compiled(project));
        FloorGenerator after(compiled(edited));
        for (Seed seed = 1; seed <= 10; ++seed) {
            CAPTURE(variant, seed);
            compare(before.generate(seed), after.generate(seed));
        }
    }
}

/// The entities, but for those on the cell of room0 that is `edited`.
std::vector<PlacedEntity> entities_except(const Floor& floor, Point edited) {
    std::vector<PlacedEntity> entities = floor.entities;
    std::erase_if(entities, [&](const PlacedEntity& entity) {
        const PlacedRoom& placed = floor.rooms[room_in_slot_at(floor, entity.cell)];
        const Room& room = floor.room_of(placed);
        return room.name == "room0" &&
               entity.cell == placed.area.origin() + posed(edited, room.tiles.size(), placed.pose);
    });
    // A new line renumbers the points after it.
    for (PlacedEntity& entity : entities) entity.point = -1;
    return entities;
}

void require_only_its_slots_changed(const Floor& before, const Floor& after, const std::string& name) {
    REQUIRE(std::ranges::equal(before.corridors, after.corridors, [](const Corridor& a, const Corridor& b) {
        return a.from == b.from && a.to == b.to && a.lock == b.lock;
    }));
    for (int slot = 0; slot < std::ssize(before.rooms); ++slot) {
        const std::string& was = before.room_of(before.rooms[slot]).name;
        const std::string& is = after.room_of(after.rooms[slot]).name;
        // The one slot that is given a start room when no slot drew one.
        const auto forced = [&](const Floor& floor) {
            const auto is_start = [&](const PlacedRoom& room) { return floor.room_of(room).start; };
            return slot == floor.start_room && std::ranges::count_if(floor.rooms, is_start) == 1;
        };
        REQUIRE((was == is || was == name || is == name || forced(before) || forced(after)));
    }
}

}  // namespace

TEST_CASE("changing, adding or removing a spawn point changes no tile and no other roll", "[floor]") {
    Point edited;
    const auto edit = [&](Numbers& numbers, Project& project) {
        Room& room = room_named(project, "room0");
        do {
            edited = {numbers.between(0, room.tiles.width() - 1), numbers.between(0, room.tiles.height() - 1)};
        } while (room.tiles[edited] != Tile::floor);
        if (!room.spawns.empty() && numbers.one_in(2)) edited = room.spawns.front().cell;
        const bool existed = std::erase_if(room.spawns, [&](const SpawnPoint& p) { return p.cell == edited; }) > 0;
        if (!existed || numbers.one_in(2)) room.spawns.insert(room.spawns.begin(), {edited, Fixed{7000}, {{"gem"}}});
    };
    compare_edits(edit, [&](const Floor& before, const Floor& after) {
        REQUIRE(before.open == after.open);
        REQUIRE(before.rooms == after.rooms);
        REQUIRE(entities_except(before, edited) == entities_except(after, edited));
    });
}

TEST_CASE("adding or removing a room changes only the slots it wins or loses, and no link", "[floor]") {
    const auto edit = [](Numbers& numbers, Project& project) {
        Room room = random_room(numbers, "added", project.manifest.value.floor.max_room_side());
        room.start = numbers.one_in(3);
        add_room(project, room);
    };
    compare_edits(edit, [](const Floor& a, const Floor& b) { require_only_its_slots_changed(a, b, "added"); });
}

TEST_CASE("changing a room's weight changes only the slots it wins or loses, and no link", "[floor]") {
    const auto edit = [](Numbers& numbers, Project& project) {
        room_named(project, "room0").weight = numbers.between(1, 20);
    };
    compare_edits(edit, [](const Floor& a, const Floor& b) { require_only_its_slots_changed(a, b, "room0"); });
}

TEST_CASE("the order of files, lines and table entries changes nothing", "[floor]") {
    const auto edit = [](Numbers&, Project& project) {
        std::ranges::reverse(project.rooms);
        std::ranges::reverse(project.catalog.value.entities);
        for (RoomFile& file : project.rooms) {
            std::ranges::reverse(file.value.spawns);
            for (SpawnPoint& point : file.value.spawns) std::ranges::reverse(point.table);
        }
    };
    compare_edits(edit, [](const Floor& a, const Floor& b) { REQUIRE(fingerprint(a) == fingerprint(b)); });
}

TEST_CASE("a renamed room keeps its seeds through its key", "[floor]") {
    const auto edit = [](Numbers&, Project& project) {
        Room& room = room_named(project, "room0");
        room.key = "room0";
        room.name = "zoo";
    };
    compare_edits(edit, [](const Floor& before, const Floor& after) {
        REQUIRE(before.open == after.open);
        REQUIRE(before.entities == after.entities);
    });
}

TEST_CASE("a new spawn point moves only the loot that lay on its tile", "[floor]") {
    Project project = plain_project();
    project.manifest.value.depth_curve = {{1, Fixed::whole(9), 3, 1}};
    Project edited = project;
    room_named(edited, "hall").spawns = {{{2, 2}, Fixed{}, {{"rat"}}}};
    FloorGenerator before(compiled(project));
    FloorGenerator after(compiled(edited));
    int moved = 0;
    for (Seed seed = 1; seed <= 1000; ++seed) {
        const Point was = before.generate(seed).entities.at(0).cell;
        if (was == after.generate(seed).entities.at(0).cell) continue;
        ++moved;
        CHECK(Point{was.x % 16, was.y % 16} == Point{5, 5});
    }
    CHECK(moved > 0);
}

TEST_CASE("under rules and locks, adding a plain room changes no link and no rule's room", "[floor]") {
    Project project = plain_project();
    add_room(project, plain_room("vault"));
    room_named(project, "vault").tags = {"vault"};
    project.manifest.value.floor.rules = {{"vault", 2, RulePlace::dead_end}};
    project.manifest.value.floor.locks = {{"key0", "gate0", "vault"}, {"key1", "gate1"}};
    Project edited = project;
    add_room(edited, plain_room("added"));
    FloorGenerator before(compiled(project));
    FloorGenerator after(compiled(edited));
    for (Seed seed = 1; seed <= 200; ++seed) {
        require_only_its_slots_changed(before.generate(seed), after.generate(seed), "added");
    }
}
