#pragma once

#include <algorithm>
#include <memory>
#include <string_view>
#include <vector>

#include "sim/raid.hpp"

namespace descent::test {

/// `@` start, `>` exit, `k` and `=` a key and its gate, `q` and `%` another; other letters are in the legend below.
inline std::shared_ptr<Level> drawn_level(const std::vector<std::string_view>& rows) {
    using enum tile2d::EntityClass;
    struct Mark {
        char symbol;
        const char* id;
        tile2d::EntityClass entity_class;
        bool blocks = false;
        int tier = 1;
    };
    const std::vector<Mark> legend{
        {'s', "shambler", monster}, {'r', "rusher", monster},    {'p', "spitter", monster},
        {'t', "stalker", monster},  {'B', "brute", monster},     {'o', "bloater", monster},
        {'y', "sentry", monster},   {'W', "warden", monster},    {'?', "newcomer", monster},
        {'c', "crate", prop, true}, {'b', "barrel", prop, true}, {'I', "pillar", prop, true},
        {'m', "medkit", loot},      {'1', "plate", loot},        {'3', "plate", loot, false, 3},
        {'g', "shotgun", loot},     {'k', "key", loot},          {'=', "gate", prop},
        {'q', "key", loot},         {'%', "gate", prop}};

    auto level = std::make_shared<Level>();
    const tile2d::Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    level->map = {tile2d::Grid<tile2d::Tile>(size), tile2d::Grid<std::uint8_t>(size)};
    level->exit = {-9, -9};
    for (const Mark& mark : legend) {
        level->kinds.push_back(
            {.id = mark.id, .entity_class = mark.entity_class, .tier = mark.tier, .blocks = mark.blocks});
    }
    for_each_cell(level->map.tiles.bounds(), [&](Point cell) {
        const char symbol = rows[cell.y][cell.x];
        if (symbol != '#') level->map.tiles[cell] = tile2d::Tile::floor;
        if (symbol == '@') level->start = cell;
        if (symbol == '>') level->exit = cell;
        const auto mark = std::ranges::find(legend, symbol, &Mark::symbol);
        if (mark == legend.end()) return;
        Spawn& spawn = level->spawns.emplace_back(Spawn{static_cast<int>(mark - legend.begin()), cell});
        if (const std::size_t part = std::string_view("k=q%").find(symbol); part != std::string_view::npos) {
            spawn.source = part % 2 == 0 ? tile2d::EntitySource::key : tile2d::EntitySource::lock;
            spawn.lock = static_cast<int>(part / 2);
        }
    });
    return level;
}

inline Raid squad_in(const std::vector<std::string_view>& rows) { return begin_raid(drawn_level(rows), {}); }

/// With no followers to shoot what is being watched, and every monster awake.
inline Raid leader_in(const std::vector<std::string_view>& rows) {
    Raid raid = squad_in(rows);
    raid.squad[1].health = raid.squad[2].health = 0;
    for (Monster& monster : raid.monsters) monster.phase = Phase::hunting;
    return raid;
}

inline void run_for(Raid& raid, double seconds, const Orders& orders = {}) {
    for (int tick = 0; tick < seconds * ticks_per_second; ++tick) advance(raid, orders);
}

/// Whether `done` came true within a minute of the game's time.
template <class Condition>
bool run_until(Raid& raid, const Condition& done, const Orders& orders = {}) {
    for (int tick = 0; tick < 60 * ticks_per_second && !done(); ++tick) advance(raid, orders);
    return done();
}

inline constexpr Orders walk_east{.move = {1, 0}};
inline constexpr Orders walk_west{.move = {-1, 0}};
/// Along the top row.
inline constexpr Orders fire_east{.aim = {99, 0.5}, .fire = true};

}  // namespace descent::test
