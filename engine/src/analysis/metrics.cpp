#include <array>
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
        {"cut_off", "Keys, floor loot and the exit that a player cannot get to"},
        {"finish", "Steps from start to exit, fetching the keys on the way"},
        {"links_to_exit", "Links from the start to the exit"},
        {"room_danger", "The danger of the most dangerous room"},
        {"corridor_length", "The mean length of a corridor, to a tenth of a tile"},
        {"longest_corridor", "The length of the longest corridor"},
        {"cleared", "Rolls left out or changed to keep the way clear"},
        {"spare", "1 for a floor that took a spare layout"},
    }};
    return metrics;
}

std::span<const BasicMetric> named_metrics() {
    static constexpr std::array<BasicMetric, metric::group_count> metrics{{
        {"room:NAME", "Rooms of that name"},
        {"entity:ID", "Entities with that id"},
        {"tag:NAME", "Rooms with that tag"},
        {"kind:NAME", "Tiles of that kind"},
        {"flow:NAME", "1 for a floor of that flow"},
        {"node:NAME", "Rooms of that node"},
        {"cleared:ROOM", "Rolls of that room that were left out or changed to keep the way clear"},
        {"links_to_tag:NAME", "Links from the start to the nearest room with that tag; 0 if there is none"},
        {"links_to_node:NAME", "Links from the start to the nearest room of that node; 0 if there is none"},
        {"on_way:TAG", "Rooms with that tag on the shortest way to the exit"},
    }};
    return metrics;
}

std::vector<std::string> metric_names(const Project& project) {
    MetricSubjects subjects(project.manifest.value, project.catalog.value.entities);
    for (const RoomFile& room : project.rooms) subjects.add(room.value);
    for (std::size_t i = 0; project.flows && i < project.flows->flows.size(); ++i)
        subjects.add(project.flows->flows[i]->value);
    return subjects.number();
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
