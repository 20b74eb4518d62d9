#include "sim/expedition.hpp"

#include <algorithm>
#include <cmath>
#include <tile2d/map/ray_cast.hpp>
#include <utility>

namespace hollow {
namespace {

constexpr double tick_seconds = 1.0 / ticks_per_second;
constexpr double walking_speed = 8;
constexpr double jump_speed = 17;
constexpr double climbing_speed = 6;
constexpr double gravity = 44;
/// Under a cell a tick, so nothing falls through a floor.
constexpr double falling_speed = 32;
constexpr double digging_reach = 4;
/// Keeps a body that rests against a cell out of it.
constexpr double skin = 1.0 / 1024;

tile2d::Rect cells_of_body(Vec2 position) {
    const Point low = cell_of(position + Vec2{-body_size.x / 2, 0});
    const Point high = cell_of(position + Vec2{body_size.x / 2, body_size.y});
    return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

Vec2 feet_in(Point cell) { return {cell.x + 0.5, static_cast<double>(cell.y)}; }

bool swimming(Terrain& terrain, const Explorer& explorer) {
    const tile2d::TileType* type = terrain.world().type(terrain.tile(cell_of(explorer.middle())));
    return type != nullptr && (type->name == "Water" || type->name == "Lava");
}

/// False when a wall is in the way. A step one cell high is taken in stride.
bool move_across(Terrain& terrain, Explorer& explorer) {
    const Vec2 next = explorer.position + Vec2{explorer.velocity.x * tick_seconds, 0};
    const Vec2 one_up{0, 1};
    if (fits(terrain, next)) {
        explorer.position = next;
    } else if (explorer.grounded && fits(terrain, explorer.position + one_up) && fits(terrain, next + one_up)) {
        explorer.position = next + one_up;
    } else {
        const double side = explorer.velocity.x > 0 ? body_size.x / 2 + skin : -body_size.x / 2 - skin;
        explorer.position.x = std::round(next.x + side) - side;
        explorer.velocity.x = 0;
        return false;
    }
    return true;
}

void move_up_or_down(Terrain& terrain, Explorer& explorer) {
    const Vec2 next = explorer.position + Vec2{0, explorer.velocity.y * tick_seconds};
    const bool free = fits(terrain, next);
    explorer.grounded = !free && explorer.velocity.y < 0;
    if (free) explorer.position = next;
    if (explorer.grounded) explorer.position.y = std::floor(explorer.position.y);
    if (!free) explorer.velocity.y = 0;
}

void move(Terrain& terrain, Explorer& explorer, const Orders& orders) {
    const bool swims = swimming(terrain, explorer);
    Vec2& velocity = explorer.velocity;
    velocity.x += std::clamp(orders.walk * walking_speed * (swims ? 0.6 : 1) - velocity.x, -1.2, 1.2);
    if (orders.walk != 0) explorer.faces_left = orders.walk < 0;
    const bool at_a_wall = !move_across(terrain, explorer);

    // Letting go of the key cuts a jump short.
    velocity.y -= gravity * tick_seconds * (velocity.y > 0 && !orders.jump ? 2.5 : 1);
    velocity.y = std::max(velocity.y, swims ? -3 : -falling_speed);
    if (orders.jump && explorer.grounded) velocity.y = jump_speed;
    if (orders.jump && (swims || at_a_wall)) velocity.y = std::max(velocity.y, climbing_speed);
    move_up_or_down(terrain, explorer);
}

/// The first solid cell in `direction` from the explorer's middle, else from a corner, so that the hole fits the body.
std::optional<Point> cell_to_dig(Terrain& terrain, const Explorer& explorer, Vec2 direction) {
    const Vec2 corner = body_size * 0.49;
    std::optional<Point> nearest;
    double least = digging_reach + 1;
    for (const Vec2 offset : {Vec2{}, corner, corner * -1, Vec2{corner.x, -corner.y}, Vec2{-corner.x, corner.y}}) {
        const Vec2 from = explorer.middle() + offset;
        const auto hit = tile2d::cast_ray([&](Point cell) { return terrain.solid(cell); }, from,
                                          from + normalized(direction) * digging_reach);
        // A corner wins only by a clear lead, so that the pick goes where it is pointed.
        const double reach = hit ? distance(from, hit->point) + (offset == Vec2{} ? 0 : 0.9) : least;
        if (reach >= least || !Terrain::inside(hit->cell)) continue;
        nearest = hit->cell;
        least = reach;
    }
    return nearest;
}

void dig(Expedition& expedition, const std::optional<Vec2>& direction) {
    Terrain& terrain = expedition.terrain;
    std::optional<Digging>& digging = expedition.digging;
    const std::optional<Point> cell = direction ? cell_to_dig(terrain, expedition.explorer, *direction) : std::nullopt;
    if (!cell) return digging.reset();
    if (!digging || digging->cell != *cell) digging = Digging{*cell};
    if (++digging->ticks < ticks_to_dig) return;

    ++expedition.satchel[terrain.world().type(terrain.tile(*cell))->name];
    terrain.dig(*cell);
    digging.reset();
}

void gather_loot(Expedition& expedition) {
    for_each_cell(cells_of_body(expedition.explorer.position), [&](Point cell) {
        for (const tile2d::WorldEntity& placed : expedition.terrain.chunk_at(cell).entities) {
            const tile2d::Entity* entity = placed.cell == cell ? expedition.catalog.find(placed.id) : nullptr;
            if (entity == nullptr || entity->entity_class != tile2d::EntityClass::loot) continue;
            ++expedition.satchel[entity->name];
            return expedition.terrain.take(cell);
        }
    });
}

Vec2 room_to_stand(Terrain& terrain, Point wanted) {
    constexpr int search = 12;
    std::optional<Vec2> nearest;
    tile2d::for_each_cell({wanted.x - search, wanted.y - search, 2 * search + 1, 2 * search + 1}, [&](Point cell) {
        const Vec2 place = feet_in(cell);
        if (nearest && distance(place, feet_in(wanted)) >= distance(*nearest, feet_in(wanted))) return;
        if (fits(terrain, place)) nearest = place;
    });
    if (nearest) return *nearest;
    for_each_cell(cells_of_body(feet_in(wanted)), [&](Point cell) { terrain.dig(cell); });
    return feet_in(wanted);
}

}  // namespace

bool fits(Terrain& terrain, Vec2 position) {
    bool clear = true;
    for_each_cell(cells_of_body(position), [&](Point cell) { clear = clear && !terrain.solid(cell); });
    return clear;
}

Expedition begin_expedition(Terrain terrain, tile2d::Catalog catalog, std::optional<Point> at) {
    const auto within_rim = [](int coordinate) { return std::clamp(coordinate, -Terrain::rim, Terrain::rim - 1); };
    const Point wanted = at.value_or(Point{0, terrain.surface(0) + 1});
    Explorer explorer;
    explorer.position = room_to_stand(terrain, {within_rim(wanted.x), within_rim(wanted.y)});
    return {std::move(terrain), std::move(catalog), explorer, {}, {}};
}

void advance(Expedition& expedition, const Orders& orders) {
    ++expedition.tick;
    expedition.terrain.stream_around(cell_of(expedition.explorer.position));
    move(expedition.terrain, expedition.explorer, orders);
    dig(expedition, orders.dig);
    gather_loot(expedition);
}

}  // namespace hollow
