#include <fmt/core.h>

#include <algorithm>
#include <tile2d/content/pose.hpp>
#include <tile2d/content/standing.hpp>
#include <tile2d/core/text.hpp>

#include "content/room/room_rules.hpp"

namespace tile2d {
namespace {

void report_point(const RoomCase& subject, const SpawnPoint& point, std::string code, Point cell,
                  std::string_view what) {
    const std::string part = cell == point.cell ? "" : fmt::format(" covers {}, which", cell_name(cell));
    subject.reporter
        .error(place_of_spawn(subject, point), std::move(code),
               fmt::format("the spawn point at {}{} is {}", cell_name(point.cell), part, what))
        .cells = {point.cell};
}

std::string whereabouts(const RoomCase& subject, Point cell) {
    if (is_outside(subject.room, cell)) return "outside the room";
    const int kind = subject.kinds.with_symbol(symbol_at(subject.room, cell));
    if (kind >= TileKinds::built_in) return "on " + ticked(subject.kinds[kind].name);
    const Tile tile = subject.room.tiles[cell];
    return tile == Tile::wall ? "in a wall" : tile == Tile::door ? "on a door" : "on floor";
}

/// A cell of the point on which `entity` may not stand. A marker is an area that walls may cross, so one good cell is
/// enough for it.
std::optional<Point> bad_footing(const RoomCase& subject, const SpawnPoint& point, const Entity& entity) {
    const Rect area = area_of(point);
    const bool upright =
        std::ranges::any_of(entity.on, [](const std::string& word) { return equal_folded(word, "ground"); });
    const bool marker = entity.entity_class == EntityClass::marker;
    for (int y = area.bottom() - 1; y >= area.y; --y) {
        for (int x = area.x; x < area.right(); ++x) {
            // Only the feet of a tall entity touch the ground.
            const bool good = upright && y < area.bottom() - 1 ? subject.room.tiles[{x, y}] == Tile::floor
                                                               : may_stand(entity, subject.room, {x, y}, subject.kinds);
            if (good && marker) return std::nullopt;
            if (!good && !marker) return Point{x, y};
        }
    }
    return marker ? std::optional(point.cell) : std::nullopt;
}

bool check_footing(const RoomCase& subject, const SpawnPoint& point) {
    const Rect area = area_of(point);
    if (intersection(area, subject.room.tiles.bounds()) != area) {
        const bool starts_inside = subject.room.tiles.contains(point.cell);
        report_point(subject, point, "spawn-off-floor",
                     starts_inside ? Point{area.right() - 1, area.bottom() - 1} : point.cell,
                     "outside the room; move it onto floor");
        return false;
    }
    const Entity plain;
    std::vector<const Entity*> entities;
    for (const SpawnEntry& entry : point.table) {
        const Entity* entity = subject.catalog.find(entry.id);
        if (entity == nullptr || (entity->on.empty() && entity->entity_class != EntityClass::marker)) entity = &plain;
        if (std::ranges::find(entities, entity) == entities.end()) entities.push_back(entity);
    }
    if (entities.empty()) entities.push_back(&plain);
    return std::ranges::all_of(entities, [&](const Entity* entity) {
        const auto cell = bad_footing(subject, point, *entity);
        if (!cell) return true;
        report_point(subject, point, "spawn-off-floor", *cell,
                     entity->on.empty()
                         ? whereabouts(subject, *cell) + "; move it onto floor"
                         : fmt::format("{}, but {} stands only on {}; move it, or change `on` in the catalog",
                                       whereabouts(subject, *cell), ticked(entity->id), footing_text(*entity)));
        return false;
    });
}

/// True for points in different groups of one choice, of which only one ever appears.
bool exclude_each_other(const Room& room, const SpawnPoint& a, const SpawnPoint& b) {
    const auto first = std::ranges::find(room.groups, a.group, &SpawnGroup::name);
    const auto second = std::ranges::find(room.groups, b.group, &SpawnGroup::name);
    return first != room.groups.end() && second != room.groups.end() && first != second && !first->choice.empty() &&
           first->choice == second->choice;
}

}  // namespace

bool holds_only_markers(const RoomCase& subject, const SpawnPoint& point) {
    return !point.table.empty() && std::ranges::all_of(point.table, [&](const SpawnEntry& entry) {
        const Entity* entity = subject.catalog.find(entry.id);
        return entity != nullptr && entity->entity_class == EntityClass::marker;
    });
}

void check_spawn_cells(const RoomCase& subject) {
    const Room& room = subject.room;
    // For each cell, the points that take it up.
    Grid<std::vector<const SpawnPoint*>> holders(room.spawns.size() < 2 ? Size{} : room.tiles.size());
    for (const SpawnPoint& point : room.spawns) {
        if (subject.reporter.failed() && subject.reporter.full()) return;
        if (!check_footing(subject, point) || holds_only_markers(subject, point)) continue;
        std::optional<Point> shared;
        for_each_cell(intersection(area_of(point), holders.bounds()), [&](Point cell) {
            const auto clashes = [&](const SpawnPoint* other) { return !exclude_each_other(room, point, *other); };
            if (std::ranges::none_of(holders[cell], clashes)) {
                holders[cell].push_back(&point);
            } else if (!shared) {
                shared = cell;
            }
        });
        if (shared)
            report_point(subject, point, "spawn-twice", *shared, "on another one; move it or join their tables");
    }
}

}  // namespace tile2d
