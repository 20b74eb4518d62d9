#include <array>
#include <set>
#include <tile2d/analysis/metrics.hpp>

#include "analysis/meter.hpp"

namespace tile2d {

std::span<const BasicMetric> basic_metrics() {
    static constexpr std::array<BasicMetric, metric::basic_count> metrics{{
        {"monsters", "Entities of class monster"},
        {"props", "Entities of class prop"},
        {"loot", "Entities of class loot"},
        {"entities", "Entities of every class"},
        {"danger", "The sum of the entities' danger"},
        {"corridors", "Links between rooms"},
        {"reachable", "Tiles that can be reached from the start"},
        {"path", "Steps from start to exit, with every lock open"},
        {"capped", "Monsters dropped by the danger budget"},
        {"unreachable", "Spawn points dropped because nothing leads to them"},
        {"dead_ends", "Rooms with one link, other than the start and the exit"},
        {"turned", "Rooms placed turned or mirrored"},
        {"locks", "Corridors barred by a lock"},
        {"keys", "Keys laid for the locks"},
    }};
    return metrics;
}

std::vector<std::string> metric_names(const Project& project) {
    std::set<std::string_view> rooms;
    std::set<std::string_view> entities;
    std::set<std::string_view> tags;
    for (const RoomFile& room : project.rooms) {
        rooms.insert(room.value.name);
        tags.insert(room.value.tags.begin(), room.value.tags.end());
    }
    for (const Entity& entity : project.catalog.value.entities) entities.insert(entity.id);

    std::vector<std::string> names;
    for (const BasicMetric& basic : basic_metrics()) names.emplace_back(basic.name);
    const auto add_group = [&](std::string_view prefix, const std::set<std::string_view>& group) {
        for (const std::string_view name : group) names.push_back(std::string(prefix).append(name));
    };
    add_group(room_metric_prefix, rooms);
    add_group(entity_metric_prefix, entities);
    add_group(tag_metric_prefix, tags);
    return names;
}

Measures measure(const Floor& floor) {
    const MetricTable table(floor.content);
    Meter meter(table);
    meter.read(floor);
    Measures measures;
    for (int index = 0; index < std::ssize(table.names); ++index) measures[table.names[index]] = meter.value(index);
    return measures;
}

}  // namespace tile2d
