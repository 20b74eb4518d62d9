#include "analysis/meter.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <tile2d/floor/kind_map.hpp>
#include <tile2d/floor/route.hpp>
#include <tile2d/floor/walk.hpp>

namespace tile2d {
namespace {

metric::Index metric_of(EntityClass entity_class) {
    if (entity_class == EntityClass::marker) return metric::entities;
    if (entity_class == EntityClass::monster) return metric::monsters;
    return entity_class == EntityClass::prop ? metric::props : metric::loot;
}

/// Without a branch, which would be mispredicted for every other entity.
void count_one(int index, std::int64_t* units, int*& next_present) {
    *next_present = index;
    next_present += units[index]++ == 0 ? 1 : 0;
}

}  // namespace

MetricSubjects::MetricSubjects(const Manifest& manifest, std::span<const Entity> entities)
    : format_2(manifest.format >= 2) {
    for (const Entity& entity : entities) groups[metric::of_entity][entity.id];
    const TileKinds kinds(manifest.tiles);
    for (const TileKind& kind : kinds.all().first(format_2 ? kinds.all().size() : 0))
        groups[metric::of_kind][kind.name];
}

void MetricSubjects::add(const Room& room) {
    groups[metric::of_room][room.name];
    if (format_2) groups[metric::cleared_in_room][room.name];
    for (const std::string& tag : room.tags) {
        for (const metric::Group group : {metric::of_tag, metric::links_to_tag, metric::on_way}) groups[group][tag];
    }
}

void MetricSubjects::add(const Flow& flow) {
    groups[metric::of_flow][flow.name];
    for (const FlowNode& node : flow.nodes) {
        for (const metric::Group group : {metric::of_node, metric::links_to_node}) groups[group][node.name];
    }
}

std::vector<std::string> MetricSubjects::number() {
    std::vector<std::string> names;
    for (const BasicMetric& basic : basic_metrics()) names.emplace_back(basic.name);
    for (int group = 0; group < metric::group_count; ++group) {
        const std::string_view spelling = named_metrics()[group].name;
        for (auto& [subject, index] : groups[group]) {
            index = static_cast<int>(names.size());
            names.push_back(std::string(spelling.substr(0, spelling.find(':') + 1)).append(subject));
        }
    }
    return names;
}

MetricTable::MetricTable(const FloorContent& content) : danger_unit(Fixed::whole(1)) {
    using metric::Pass;
    MetricSubjects subjects(content.manifest(), content.entities());
    for (const Room& room : content.rooms()) subjects.add(room);
    for (const Flow& flow : content.flows()) subjects.add(flow);
    names = subjects.number();
    auto& groups = subjects.groups;

    passes.resize(names.size(), Pass::counts);
    passes[metric::path] = Pass::walk;
    passes[metric::finish] = Pass::walk_with_keys;
    passes[metric::cut_off] = Pass::cut_offs;
    for (const int index :
         {metric::links_to_exit, metric::room_danger, metric::corridor_length, metric::longest_corridor})
        passes[index] = Pass::pacing;
    for (int group = metric::of_kind; group < metric::group_count; ++group) {
        for (const auto& [subject, index] : groups[group])
            passes[index] = group == metric::of_kind ? Pass::kinds : Pass::pacing;
    }

    for (const Entity& entity : content.entities()) {
        entity_metrics.push_back(groups[metric::of_entity][entity.id]);
        class_metrics.resize(entity_metrics.back() + 1);
        class_metrics.back() = metric_of(entity.entity_class);
        danger_unit.raw = std::gcd(danger_unit.raw, entity.danger.raw);
    }
    for (const Room& room : content.rooms()) {
        OfRoom& own = rooms.emplace_back(OfRoom{{groups[metric::of_room][room.name]}});
        if (subjects.format_2) own.cleared = groups[metric::cleared_in_room][room.name];
        for (const std::string& tag : std::set(room.tags.begin(), room.tags.end())) {
            own.counts.push_back(groups[metric::of_tag][tag]);
            own.links_to_tags.push_back(groups[metric::links_to_tag][tag]);
            own.on_way.push_back(groups[metric::on_way][tag]);
        }
    }
    for (const Flow& flow : content.flows()) {
        OfFlow& own = flows.emplace_back(OfFlow{groups[metric::of_flow][flow.name]});
        for (const FlowNode& node : flow.nodes) {
            own.counts.push_back(groups[metric::of_node][node.name]);
            own.links_to.push_back(groups[metric::links_to_node][node.name]);
        }
    }
    for (std::size_t kind = 0; subjects.format_2 && kind < content.kinds().all().size(); ++kind)
        kinds.push_back(groups[metric::of_kind][content.kinds().all()[kind].name]);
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
    done_ = 1;
    units_[metric::cleared] = floor.cleared;
    units_[metric::spare] = floor.spare ? 1 : 0;
    units_[metric::capped] = floor.capped;
    units_[metric::unreachable] = std::ssize(floor.unreachable);
}

void Meter::read_rooms(const Floor& floor) {
    int* next_present = present_.data() + present_count_;
    int turned = 0;
    for (const PlacedRoom& placed : floor.rooms) {
        for (const int index : table_.rooms[placed.room].counts) count_one(index, units_.data(), next_present);
        turned += placed.pose == Pose{} ? 0 : 1;
    }
    present_count_ = next_present - present_.data();
    units_[metric::turned] = turned;
}

void Meter::read_entities(const Floor& floor) {
    const std::size_t first_present = present_count_;
    const int* const entity_metrics = table_.entity_metrics.data();
    int* next_present = present_.data() + first_present;
    int keys = 0;
    for (const PlacedEntity& placed : floor.entities) {
        count_one(entity_metrics[placed.entity], units_.data(), next_present);
        keys += placed.source == EntitySource::key ? 1 : 0;
    }
    present_count_ = next_present - present_.data();

    units_[metric::monsters] = units_[metric::props] = units_[metric::loot] = 0;
    for (const int index : present().subspan(first_present)) {
        units_[table_.class_metrics[index]] += units_[index];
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

void Meter::add(int index, std::int64_t units) {
    if (units_[index] == 0 && units != 0) present_[present_count_++] = index;
    units_[index] += units;
}

void Meter::read_links(const Floor& floor) {
    const std::vector<int> links = links_from_start(floor);
    units_[metric::links_to_exit] = links[floor.exit_room];
    distances_.clear();
    for (std::size_t room = 0; room < floor.rooms.size(); ++room) {
        const PlacedRoom& placed = floor.rooms[room];
        for (const int index : table_.rooms[placed.room].links_to_tags) distances_.emplace_back(index, links[room]);
        if (placed.node >= 0) distances_.emplace_back(table_.flows[floor.flow].links_to[placed.node], links[room]);
    }
    if (distances_.empty()) return;
    std::ranges::sort(distances_);
    for (std::size_t i = 0; i < distances_.size(); ++i) {
        if (i == 0 || distances_[i].first != distances_[i - 1].first) add(distances_[i].first, distances_[i].second);
    }
    for (const int room : rooms_on_the_way(floor)) {
        for (const int index : table_.rooms[floor.rooms[room].room].on_way) add(index, 1);
    }
}

void Meter::read_pacing(const Floor& floor) {
    read_links(floor);
    room_dangers_.assign(floor.rooms.size(), 0);
    const std::span<const Entity> entities = floor.content.entities();
    for (const PlacedEntity& placed : floor.entities) room_dangers_[placed.room] += entities[placed.entity].danger.raw;
    units_[metric::room_danger] = std::ranges::max(room_dangers_) / table_.danger_unit.raw;
    std::int64_t cells = 0;
    int longest = 0;
    for (const Corridor& corridor : floor.corridors) {
        cells += corridor.length;
        longest = std::max(longest, corridor.length);
    }
    const std::int64_t corridors = std::max<std::int64_t>(1, std::ssize(floor.corridors));
    units_[metric::corridor_length] = (10 * cells + corridors / 2) / corridors;
    units_[metric::longest_corridor] = longest;
    for (const int room : floor.cleared_in) add(table_.rooms[floor.rooms[room].room].cleared, 1);
    if (floor.flow < 0) return;
    add(table_.flows[floor.flow].flow, 1);
    for (const PlacedRoom& placed : floor.rooms) add(table_.flows[floor.flow].counts[placed.node], 1);
}

void Meter::read_kinds(const Floor& floor) {
    if (table_.kinds.empty()) return;
    const std::vector<int> counts = count_kinds(floor);
    for (std::size_t kind = 0; kind < counts.size(); ++kind) add(table_.kinds[kind], counts[kind]);
}

void Meter::measure(metric::Pass pass) {
    done_ |= 1U << static_cast<unsigned>(pass);
    switch (pass) {
        case metric::Pass::pacing:
            return read_pacing(*floor_);
        case metric::Pass::kinds:
            return read_kinds(*floor_);
        case metric::Pass::walk:
            units_[metric::path] = path_length(*floor_);
            return;
        case metric::Pass::walk_with_keys:
            units_[metric::finish] = units_[metric::keys] == 0 ? units(metric::path) : steps_to_finish(*floor_);
            return;
        case metric::Pass::cut_offs:
            units_[metric::cut_off] = std::ssize(cut_off_places(*floor_));
            return;
        case metric::Pass::counts:
            return;
    }
}

void Meter::complete(bool costly_too) {
    run(metric::Pass::pacing);
    if (costly_too) run(metric::Pass::kinds);
}

}  // namespace tile2d
