#include "model/tools/point_edits.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <tile2d/content/fields.hpp>
#include <tile2d/floor/explain.hpp>
#include <utility>

#include "model/workspace/names.hpp"

namespace tile2d::editor {
namespace {

std::vector<FieldItem> items_of(const SpawnPoint& point, const FieldDeclaration& field) {
    const auto typed = point.fields.find(field.name);
    return typed == point.fields.end() ? std::vector<FieldItem>{}
                                       : read_field(field, typed->second).value_or(std::vector<FieldItem>{});
}

/// Replaces the value, or in a list adds `item` or takes it out again.
void toggle_item(SpawnPoint& point, const FieldDeclaration& field, const FieldItem& item) {
    std::vector<FieldItem> items = field.list ? items_of(point, field) : std::vector<FieldItem>{};
    if (std::erase(items, item) == 0) items.push_back(item);
    point.fields[field.name] = write_field(field, items);
    if (items.empty()) point.fields.erase(field.name);
}

Side side_towards(Point offset) {
    if (std::abs(offset.x) > std::abs(offset.y)) return offset.x > 0 ? Side::east : Side::west;
    return offset.y > 0 ? Side::south : Side::north;
}

}  // namespace

std::vector<int> selected_points(const Room& room, const Selection& selection) {
    std::vector<int> points;
    for (int index = 0; index < std::ssize(room.spawns); ++index) {
        if (std::ranges::count(selection.points, room.spawns[index].cell) > 0) points.push_back(index);
    }
    const SpawnPoint* one = selection.spawn ? spawn_at(room.spawns, *selection.spawn, selection.spawn_rank) : nullptr;
    if (points.empty() && one) points.push_back(static_cast<int>(one - room.spawns.data()));
    return points;
}

void rename_point(Room& room, int point, const std::string& name, const Catalog& catalog) {
    const std::string old = std::exchange(room.spawns[point].name, name);
    if (!old.empty()) retarget_references(room.spawns, catalog, old, name);
}

void tie_reference(std::vector<SpawnPoint>& points, int point, const FieldDeclaration& field, int target) {
    SpawnPoint& other = points[target];
    if (other.name.empty())
        other.name = free_point_name(points, other.table.empty() ? "point" : other.table.front().id);
    toggle_item(points[point], field, PointReference{other.name});
}

std::string group_points(Room& room, const std::vector<int>& points) {
    std::string name = free_name("group", [&](const std::string& taken) {
        return std::ranges::count(room.groups, taken, &SpawnGroup::name) > 0;
    });
    room.groups.push_back({.name = name});
    for (const int point : points) room.spawns[point].group = name;
    return name;
}

void rename_group(Room& room, const std::string& from, const std::string& to) {
    for (SpawnPoint& point : room.spawns) {
        if (point.group == from) point.group = to;
    }
    for (SpawnGroup& group : room.groups) {
        if (group.name == from) group.name = to;
        std::ranges::replace(group.needs, from, to);
        std::erase(group.needs, "");
    }
    std::erase_if(room.groups, [](const SpawnGroup& group) { return group.name.empty(); });
}

double group_odds(const Room& room, const SpawnGroup& group) {
    std::vector<const SpawnGroup*> needed{&group};
    std::set<std::string> choices;
    double odds = 1;
    for (std::size_t next = 0; next < needed.size(); ++next) {
        const SpawnGroup& one = *needed[next];
        odds *= one.chance.to_double();
        int rivals = 0;
        for (const SpawnGroup& other : room.groups) {
            if (other.choice == one.choice) rivals += other.weight;
            if (std::ranges::count(one.needs, other.name) > 0 &&
                std::ranges::count(needed, other.name, &SpawnGroup::name) == 0)
                needed.push_back(&other);
        }
        if (one.choice.empty()) continue;
        odds *= choices.insert(one.choice).second && rivals > 0 ? static_cast<double>(one.weight) / rivals : 0;
    }
    return odds;
}

double group_danger(const Room& room, const SpawnGroup& group, const Catalog& catalog, int depth) {
    double danger = 0;
    int points = 0;
    for (SpawnPoint point : room.spawns) {
        if (point.group != group.name) continue;
        ++points;
        if (group.pick) point.chance = Fixed::whole(1);
        const std::vector<double> odds = spawn_odds(point, catalog, depth);
        for (std::size_t entry = 0; entry < odds.size(); ++entry) {
            if (const Entity* entity = catalog.find(point.table[entry].id))
                danger += odds[entry] * entity->danger.to_double();
        }
    }
    return group.pick && points > 0 ? danger * std::min(1.0, (group.pick->least + group.pick->most) / 2.0 / points)
                                    : danger;
}

Motion sizing_point(Sketch start, int point) {
    return {"Resize area", [sketch = std::move(start), point](Point to) mutable {
                SpawnPoint& sized = sketch.drawing.spawns[point];
                const Size room = sketch.drawing.size();
                sized.size = {std::max(std::min(to.x + 1, room.width) - sized.cell.x, 1),
                              std::max(std::min(to.y + 1, room.height) - sized.cell.y, 1)};
                return sketch;
            }};
}

Motion aiming_field(Sketch start, int point, const FieldDeclaration& field) {
    return {"Change " + field.name, [start = std::move(start), point, field](Point to) {
                Sketch sketch = start;
                std::vector<SpawnPoint>& points = sketch.drawing.spawns;
                SpawnPoint& aimed = points[point];
                if (field.type == FieldType::direction && to != aimed.cell)
                    toggle_item(aimed, field, side_towards(to - aimed.cell));
                if (field.type == FieldType::cell && sketch.drawing.bounds().contains(to))
                    toggle_item(aimed, field, to);
                const SpawnPoint* target = spawn_at(points, to);
                if (field.type == FieldType::reference && target && target != &aimed)
                    tie_reference(points, point, field, static_cast<int>(target - points.data()));
                return sketch;
            }};
}

Motion moving_piece(Sketch start, int piece) {
    return {"Move piece", [sketch = std::move(start), piece](Point to) mutable {
                if (sketch.drawing.bounds().contains(to)) sketch.drawing.pieces[piece].cell = to;
                return sketch;
            }};
}

}  // namespace tile2d::editor
