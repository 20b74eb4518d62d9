#include "lab_project.hpp"

#include <algorithm>
#include <deque>

#include "test_files.hpp"

namespace tile2d::test {
namespace {

int steps_to_exit(const Floor& floor) {
    Grid<int> steps(floor.size, -1);
    steps[floor.start] = 0;
    for (std::deque<Point> queue{floor.start}; !queue.empty(); queue.pop_front()) {
        for (const Side side : all_sides) {
            const Point next = queue.front() + step(side);
            if (!floor.open.test(next) || steps[next] >= 0) continue;
            steps[next] = steps[queue.front()] + 1;
            queue.push_back(next);
        }
    }
    return steps[floor.exit];
}

}  // namespace

Project lab_project() { return load_project(source_path("tests/data/lab")); }

Room& lab_room(Project& project, std::string_view name) {
    return std::ranges::find_if(project.rooms, [&](const RoomFile& file) { return file.value.name == name; })->value;
}

FloorContent lab_content(const Project& project, int depth) {
    return compile_floor_content(project, depth).value.value();
}

Measures count_by_hand(const Floor& floor) {
    Measures counts;
    const auto add = [&](const std::string& metric, std::int64_t amount) {
        counts[metric] = counts[metric] + Fixed::whole(amount);
    };
    for (const Entity& entity : floor.content.entities()) add("entity:" + entity.id, 0);
    for (const Room& room : floor.content.rooms()) {
        add("room:" + room.name, 0);
        for (const std::string& tag : room.tags) add("tag:" + tag, 0);
    }
    for (const BasicMetric& metric : basic_metrics()) add(std::string(metric.name), 0);

    for (const PlacedEntity& placed : floor.entities) {
        const Entity& entity = floor.entity_of(placed);
        add("entity:" + entity.id, 1);
        add("entities", 1);
        add("monsters", entity.entity_class == EntityClass::monster);
        add("props", entity.entity_class == EntityClass::prop);
        add("loot", entity.entity_class == EntityClass::loot);
        add("keys", placed.source == EntitySource::key);
        counts["danger"] = counts["danger"] + entity.danger;
    }
    for (int index = 0; index < std::ssize(floor.rooms); ++index) {
        const PlacedRoom& placed = floor.rooms[index];
        add("room:" + floor.room_of(placed).name, 1);
        for (const std::string& tag : floor.room_of(placed).tags) add("tag:" + tag, 1);
        add("turned", placed.pose.turns != 0 || placed.pose.mirrored);
        const auto links = std::ranges::count_if(
            floor.corridors, [&](const Corridor& one) { return one.from == index || one.to == index; });
        add("dead_ends", links == 1 && index != floor.start_room && index != floor.exit_room);
    }
    for (const Corridor& corridor : floor.corridors) {
        add("corridors", 1);
        add("locks", corridor.lock >= 0);
    }
    add("reachable", floor.reachable);
    add("path", steps_to_exit(floor));
    add("capped", floor.capped);
    add("unreachable", std::ssize(floor.unreachable));
    return counts;
}

}  // namespace tile2d::test
