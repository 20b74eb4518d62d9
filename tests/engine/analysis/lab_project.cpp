#include "lab_project.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <functional>
#include <limits>
#include <set>

#include "test_files.hpp"

namespace tile2d::test {
namespace {

/// The steps from the nearest cell of `from` to each cell, or -1.
Grid<int> steps_from(const Floor& floor, Rect from, const std::function<bool(Point)>& may_enter) {
    Grid<int> steps(floor.size, -1);
    std::deque<Point> queue;
    for_each_cell(from, [&](Point cell) {
        steps[cell] = 0;
        queue.push_back(cell);
    });
    for (; !queue.empty(); queue.pop_front()) {
        for (const Side side : all_sides) {
            const Point next = queue.front() + step(side);
            if (!floor.open.test(next) || steps[next] >= 0 || !may_enter(next)) continue;
            steps[next] = steps[queue.front()] + 1;
            queue.push_back(next);
        }
    }
    return steps;
}

int steps_between(const Floor& floor, Point from, Point to, bool gates_open) {
    BitGrid passable = floor.open;
    for (const PlacedEntity& placed : floor.entities) {
        if (placed.source == EntitySource::lock && !gates_open) passable.clear(placed.cell);
    }
    return steps_from(floor, {from.x, from.y, 1, 1}, [&](Point cell) { return passable.test(cell); })[to];
}

/// The lab has one lock at most.
int steps_with_the_key(const Floor& floor) {
    if (const int direct = steps_between(floor, floor.start, floor.exit, false); direct >= 0) return direct;
    const Point key = std::ranges::find(floor.entities, EntitySource::key, &PlacedEntity::source)->cell;
    return steps_between(floor, floor.start, key, false) + steps_between(floor, key, floor.exit, true);
}

int places_cut_off(const Floor& floor) {
    BitGrid passable = floor.open;
    for (const PlacedEntity& placed : floor.entities) {
        if (placed.source == EntitySource::lock || bars_way(floor, placed)) passable.clear(placed.cell);
    }
    const auto walk = [&] {
        return steps_from(floor, {floor.start.x, floor.start.y, 1, 1}, [&](Point cell) { return passable.test(cell); });
    };
    const auto key = std::ranges::find(floor.entities, EntitySource::key, &PlacedEntity::source);
    const bool holds_key = key != floor.entities.end() && walk()[key->cell] >= 0;
    for (const PlacedEntity& placed : floor.entities) {
        if (holds_key && placed.source == EntitySource::lock) passable.set(placed.cell);
    }
    const Grid<int> steps = walk();
    int places = steps[floor.exit] < 0 ? 1 : 0;
    for (const PlacedEntity& placed : floor.entities)
        places += (placed.source == EntitySource::key || placed.source == EntitySource::loot) && steps[placed.cell] < 0;
    return places;
}

int cells_between_doors(const Floor& floor, const Corridor& corridor) {
    const Grid<int> steps = steps_from(floor, corridor.from_door, [&](Point cell) {
        return corridor.to_door.contains(cell) ||
               std::ranges::none_of(floor.rooms, [&](const PlacedRoom& room) { return room.area.contains(cell); });
    });
    int fewest = std::numeric_limits<int>::max();
    for_each_cell(corridor.to_door, [&](Point cell) {
        if (steps[cell] > 0) fewest = std::min(fewest, steps[cell] - 1);
    });
    return fewest;
}

std::vector<int> links_from(const Floor& floor, int room) {
    std::vector<int> links(floor.rooms.size(), static_cast<int>(floor.rooms.size()));
    links[room] = 0;
    for (std::size_t round = 0; round < floor.rooms.size(); ++round) {
        for (const Corridor& way : floor.corridors) {
            links[way.to] = std::min(links[way.to], links[way.from] + 1);
            links[way.from] = std::min(links[way.from], links[way.to] + 1);
        }
    }
    return links;
}

/// Of two ways that are equally short, the one whose last corridor is listed first.
std::set<int> rooms_on_shortest_way(const Floor& floor, const std::vector<int>& links) {
    std::set<int> rooms{floor.exit_room};
    for (int room = floor.exit_room; room != floor.start_room; rooms.insert(room)) {
        const auto other_end = [room](const Corridor& way) { return way.from == room ? way.to : way.from; };
        room = other_end(*std::ranges::find_if(floor.corridors, [&](const Corridor& way) {
            return (way.from == room || way.to == room) && links[other_end(way)] < links[room];
        }));
    }
    return rooms;
}

void count_pacing(const Floor& floor, Measures& counts) {
    const std::vector<int> links = links_from(floor, floor.start_room);
    const std::set<int> on_way = rooms_on_shortest_way(floor, links);
    counts["links_to_exit"] = Fixed::whole(links[floor.exit_room]);
    std::set<std::string> tags_met;
    for (int room = 0; room < std::ssize(floor.rooms); ++room) {
        for (const std::string& tag : floor.room_of(floor.rooms[room]).tags) {
            Fixed& nearest = counts["links_to_tag:" + tag];
            if (tags_met.insert(tag).second || Fixed::whole(links[room]) < nearest) nearest = Fixed::whole(links[room]);
            if (on_way.contains(room)) counts["on_way:" + tag] = counts["on_way:" + tag] + Fixed::whole(1);
        }
        Fixed danger;
        for (const PlacedEntity& placed : floor.entities) {
            if (floor.rooms[room].area.contains(placed.cell)) danger = danger + floor.entity_of(placed).danger;
        }
        counts["room_danger"] = std::max(counts["room_danger"], danger);
    }
    double cells = 0;
    for (const Corridor& corridor : floor.corridors) {
        const int length = cells_between_doors(floor, corridor);
        cells += length;
        counts["longest_corridor"] = std::max(counts["longest_corridor"], Fixed::whole(length));
    }
    const std::int64_t tenths = std::lround(10 * cells / static_cast<double>(floor.corridors.size()));
    counts["corridor_length"] = Fixed{tenths * Fixed::scale / 10};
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
        for (const std::string& tag : room.tags) {
            for (const char* group : {"tag:", "links_to_tag:", "on_way:"}) add(group + tag, 0);
        }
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
    add("path", steps_between(floor, floor.start, floor.exit, true));
    add("finish", steps_with_the_key(floor));
    add("cut_off", places_cut_off(floor));
    add("cleared", floor.cleared);
    add("spare", floor.spare);
    count_pacing(floor, counts);
    add("capped", floor.capped);
    add("unreachable", std::ssize(floor.unreachable));
    return counts;
}

}  // namespace tile2d::test
