#include "view/fog.hpp"

#include <algorithm>
#include <tile2d/map/ray_cast.hpp>

namespace descent {
namespace {

constexpr int sight_range = 12;
/// More than the screen shows in either view.
constexpr int lit_range = 22;
constexpr int ambient_light = 144;
/// Percent of its light that a cell out of sight keeps. Much less, and a shadow on the floor reads as a hole in it.
constexpr int shade = 68;
constexpr int fade_per_tick = 14;

int brightness(const Glow& glow, Point cell) {
    const double share = 1 - distance(glow.position, centre_of(cell)) / glow.reach;
    return share > 0 ? static_cast<int>(glow.strength * share) : 0;
}

}  // namespace

Fog::Fog(const Raid& raid) : light_(raid.level->map.tiles.size()) {
    in_sight_.reset(light_.size());
    explored_.reset(light_.size());
}

void Fog::reveal(Point cell) {
    if (!updated_.contains(cell)) return;
    in_sight_.set(cell);
    explored_.set(cell);
}

void Fog::look(const Raid& raid, Vec2 eye) {
    const tile2d::SolidTest see = [&](Point cell) {
        if (raid.stops_sight(cell)) return true;
        reveal(cell);
        // Rays that run along a wall would miss most of it, so walls show with the floor beside them.
        tile2d::for_each_cell({cell.x - 1, cell.y - 1, 3, 3}, [&](Point beside) {
            if (raid.stops_sight(beside)) reveal(beside);
        });
        return false;
    };
    constexpr int rays_per_side = 48;
    for (int ray = 0; ray < rays_per_side; ++ray) {
        Vec2 reach = normalized(Vec2{1, 2.0 * ray / rays_per_side - 1}) * sight_range;
        for (int turn = 0; turn < 4; ++turn, reach = {-reach.y, reach.x}) cast_ray(see, eye, eye + reach);
    }
}

int Fog::exposure(const Raid& raid, Point cell) const {
    int counted = 0;
    int seen = 0;
    tile2d::for_each_cell({cell.x - 1, cell.y - 1, 3, 3}, [&](Point beside) {
        if (beside != cell && raid.stops_sight(beside)) return;
        ++counted;
        if (in_sight(beside)) ++seen;
    });
    return shade + (100 - shade) * seen / counted;
}

void Fog::update(const Raid& raid, std::span<const Glow> glows) {
    // The first picture does not fade in: the game may be paused on it.
    const int fade_in = updated_.empty() ? 255 : fade_per_tick;
    for_each_cell(updated_, [&](Point cell) { in_sight_.clear(cell); });
    const Point middle = cell_of(raid.leader().position);
    updated_ =
        intersection({middle.x - lit_range, middle.y - lit_range, 2 * lit_range, 2 * lit_range}, light_.bounds());
    for (const Member& member : raid.squad) {
        if (member.alive() || &member == &raid.leader()) look(raid, member.position);
    }

    // The plan of a room is known on entering it, so that a pillar leaves a shadow and not a hole.
    if (const int room = raid.level->room_at(middle); room >= 0) {
        for_each_cell(raid.level->rooms[room].area, [&](Point cell) {
            if (raid.level->room_at(cell) == room) explored_.set(cell);
        });
    }

    const Glow torch{raid.leader().position, sight_range, 120};
    for_each_cell(updated_, [&](Point cell) {
        if (!explored(cell)) return;
        int added = 0;
        for (const Glow& glow : glows) added += brightness(glow, cell);
        const int wanted = std::min(ambient_light + brightness(torch, cell) + added, 255) * exposure(raid, cell) / 100;
        // A flash is there at once.
        const int rise = fade_in + added;
        light_[cell] = static_cast<std::uint8_t>(std::clamp(wanted, light_[cell] - fade_per_tick, light_[cell] + rise));
    });
}

}  // namespace descent
