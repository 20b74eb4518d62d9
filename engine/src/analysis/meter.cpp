#include "analysis/meter.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <tile2d/floor/route.hpp>

namespace tile2d {
namespace {

/// Appends a metric for each key, and gives each key its index.
void number_metrics(std::vector<std::string>& names, std::string_view prefix, std::map<std::string_view, int>& keys) {
    for (auto& [key, index] : keys) {
        index = static_cast<int>(names.size());
        names.push_back(std::string(prefix).append(key));
    }
}

metric::Index metric_of(EntityClass entity_class) {
    if (entity_class == EntityClass::monster) return metric::monsters;
    return entity_class == EntityClass::prop ? metric::props : metric::loot;
}

/// Without a branch, which would be mispredicted for every other entity.
void count_one(int index, std::int64_t* units, int*& next_present) {
    *next_present = index;
    next_present += units[index]++ == 0 ? 1 : 0;
}

}  // namespace

MetricTable::MetricTable(const FloorContent& content) {
    for (const BasicMetric& basic : basic_metrics()) names.emplace_back(basic.name);

    std::map<std::string_view, int> rooms;
    std::map<std::string_view, int> tags;
    for (const Room& room : content.rooms()) {
        rooms[room.name];
        for (const std::string& tag : room.tags) tags[tag];
    }
    number_metrics(names, room_metric_prefix, rooms);

    first_entity = static_cast<int>(names.size());
    danger_unit = Fixed::whole(1);
    for (const Entity& entity : content.entities()) {
        names.push_back(std::string(entity_metric_prefix) + entity.id);
        class_metrics.push_back(metric_of(entity.entity_class));
        danger_unit.raw = std::gcd(danger_unit.raw, entity.danger.raw);
    }

    number_metrics(names, tag_metric_prefix, tags);
    for (const Room& room : content.rooms()) {
        std::vector<int> metrics{rooms[room.name]};
        for (const std::string& tag : room.tags) metrics.push_back(tags[tag]);
        std::sort(metrics.begin(), metrics.end());
        metrics.erase(std::unique(metrics.begin(), metrics.end()), metrics.end());
        room_metrics.push_back(std::move(metrics));
    }
}

int MetricTable::find(std::string_view name) const {
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

void Meter::read(const Floor& floor) {
    floor_ = &floor;
    for (const int index : present()) units_[index] = 0;
    present_count_ = 0;
    read_rooms(floor);
    read_entities(floor);
    read_corridors(floor);
    units_[metric::danger] = floor.danger.raw / table_.danger_unit.raw;
    units_[metric::reachable] = floor.reachable;
    units_[metric::path] = -1;
    units_[metric::capped] = floor.capped;
    units_[metric::unreachable] = std::ssize(floor.unreachable);
}

void Meter::read_rooms(const Floor& floor) {
    int* next_present = present_.data() + present_count_;
    int turned = 0;
    for (const PlacedRoom& placed : floor.rooms) {
        for (const int index : table_.room_metrics[placed.room]) count_one(index, units_.data(), next_present);
        turned += placed.pose == Pose{} ? 0 : 1;
    }
    present_count_ = next_present - present_.data();
    units_[metric::turned] = turned;
}

void Meter::read_entities(const Floor& floor) {
    const std::size_t first_present = present_count_;
    const int first_entity = table_.first_entity;
    int* next_present = present_.data() + first_present;
    int keys = 0;
    for (const PlacedEntity& placed : floor.entities) {
        count_one(first_entity + placed.entity, units_.data(), next_present);
        keys += placed.source == EntitySource::key ? 1 : 0;
    }
    present_count_ = next_present - present_.data();

    units_[metric::monsters] = units_[metric::props] = units_[metric::loot] = 0;
    for (const int index : present().subspan(first_present)) {
        units_[table_.class_metrics[index - first_entity]] += units_[index];
    }
    units_[metric::entities] = std::ssize(floor.entities);
    units_[metric::keys] = keys;
}

void Meter::read_corridors(const Floor& floor) {
    links_.assign(floor.rooms.size(), 0);
    std::uint8_t* const links = links_.data();
    int locks = 0;
    for (const Corridor& corridor : floor.corridors) {
        ++links[corridor.from];
        ++links[corridor.to];
        locks += corridor.lock >= 0 ? 1 : 0;
    }
    links[floor.start_room] = links[floor.exit_room] = 0;
    units_[metric::corridors] = std::ssize(floor.corridors);
    units_[metric::dead_ends] = std::count(links_.begin(), links_.end(), 1);
    units_[metric::locks] = locks;
}

void Meter::measure_path() { units_[metric::path] = path_length(*floor_); }

}  // namespace tile2d
