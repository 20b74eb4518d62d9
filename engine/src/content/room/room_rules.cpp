#include "content/room/room_rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/content/room_ways.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>
#include <utility>

#include "content/text/patches.hpp"

namespace tile2d {
namespace {

Location place_of_cell(const RoomCase& subject, Point cell) {
    const Location row = subject.place(fmt::format("/tiles/{}", cell.y));
    return {row.line, row.column + cell.x};
}

/// One problem for all of `cells`, if there are any.
Diagnostic* report_cells(const RoomCase& subject, Severity severity, std::string code, std::vector<Point> cells,
                         std::string_view what, std::string_view advice) {
    if (cells.empty()) return nullptr;
    const std::string more = cells.size() > 1 ? fmt::format(" (and {} more)", cells.size() - 1) : "";
    std::string message = fmt::format("{} at {}{}; {}", what, cell_name(cells[0]), more, advice);
    const Location where = place_of_cell(subject, cells[0]);
    Diagnostic& problem = severity == Severity::error
                              ? subject.reporter.error(where, std::move(code), std::move(message))
                              : subject.reporter.warning(where, std::move(code), std::move(message));
    problem.cells = std::move(cells);
    return &problem;
}

/// The cells of `tile` that have `least` to `most` neighbours outside the room.
std::vector<Point> cells_on_borders(const Room& room, Tile tile, int least, int most) {
    std::vector<Point> cells;
    const Rect inner{1, 1, room.tiles.width() - 2, room.tiles.height() - 2};
    const bool rectangle = room.symbols.cells().empty();
    for_each_cell(room.tiles.bounds(), [&](Point cell) {
        if (room.tiles[cell] != tile) return;
        const int borders = rectangle && inner.contains(cell) ? 0 : outside_neighbours(room, cell);
        if (borders >= least && borders <= most) cells.push_back(cell);
    });
    return cells;
}

void check_symbols(const RoomCase& subject) {
    const Room& room = subject.room;
    std::map<char32_t, std::vector<Point>> unknown;
    for_each_cell(room.symbols.bounds(), [&](Point cell) {
        const char32_t symbol = room.symbols[cell];
        if (symbol == 0 || symbol == outside_symbol || subject.kinds.with_symbol(symbol) >= 0) return;
        if (std::ranges::find(room.variations, symbol, &Variation::symbol) != room.variations.end()) return;
        if (unknown.size() <= Reporter::most || unknown.contains(symbol)) unknown[symbol].push_back(cell);
    });
    for (auto& [symbol, cells] : unknown) {
        const std::string text = symbol_text(symbol);
        Diagnostic* problem = report_cells(subject, Severity::error, "unknown-symbol", std::move(cells),
                                           fmt::format("no kind of tile has the symbol {}, which stands", ticked(text)),
                                           "add a kind or a `vary` line with that symbol, or paint over it");
        problem->found = text;
    }
}

void check_size(const RoomCase& subject) {
    const Size size = subject.room.tiles.size();
    // In format 2 a room that no slot takes may still serve a flow.
    const bool flows = subject.manifest.format >= 2;
    const int least = flows ? limits::min_flow_room_side : limits::min_room_side;
    const int most = flows ? limits::max_flow_room_side : subject.manifest.floor.max_room_side();
    const bool too_large = std::max(size.width, size.height) > most;
    if (std::min(size.width, size.height) >= least && !too_large) return;
    subject.reporter.error(
        subject.place("/size"), "room-size",
        fmt::format("the room is {}x{}, but each side must be from {} to {}; resize it{}", size.width, size.height,
                    least, most, too_large && !flows ? ", or raise `slot_size`" : ""));
}

void check_settings(const RoomCase& subject) {
    if (subject.room.name.empty())
        subject.reporter.error(subject.place("/name"), "no-name", "the room has no name; give it one");
    check_depth_range(subject.room.depth, subject.place("/depth"), subject.reporter);
    const auto themes = std::ssize(subject.manifest.themes);
    if (subject.room.theme < themes) return;
    subject.reporter.error(
        subject.place("/theme"), "unknown-theme",
        fmt::format("there is no theme {}; choose one from 0 to {}", subject.room.theme, themes - 1));
}

void check_floor_tiles(const RoomCase& subject) {
    if (subject.shape.main_patch == 0) {
        subject.reporter.error(subject.place("/tiles"), "no-floor",
                               "the room has no floor; draw some `.` inside its walls");
    }
    report_cells(subject, Severity::error, "floor-on-border", cells_on_borders(subject.room, Tile::floor, 1, 4),
                 "floor lies on the border", "make it wall or door");
}

void check_door_tiles(const RoomCase& subject) {
    report_cells(subject, Severity::error, "door-off-border", cells_on_borders(subject.room, Tile::door, 0, 0),
                 "a door lies inside the room", "doors belong on the border, so make it floor or wall");
    report_cells(subject, Severity::error, "door-in-corner", cells_on_borders(subject.room, Tile::door, 2, 4),
                 "a door lies in a corner", "make it wall");
}

void check_doors_meet(const RoomCase& subject) {
    const Size size = subject.room.tiles.size();
    std::vector<Point> apart;
    for (const Door& door : subject.shape.doors) {
        if (subject.shape.in_main_area(cell_behind(size, door))) continue;
        for (int i = 0; i < door.length; ++i) apart.push_back(door_cell(size, door, i));
    }
    report_cells(subject, Severity::error, "doors-apart", std::move(apart),
                 "a door opens onto a separate patch of floor", "join the patches or wall the door up");
}

void check_sealed_spawns(const RoomCase& subject) {
    for (const SpawnPoint& point : subject.room.spawns) {
        if (subject.shape.patches.value_or(point.cell, 0) == 0 || subject.shape.in_main_area(point.cell)) continue;
        if (holds_only_markers(subject, point)) continue;
        subject.reporter
            .error(place_of_spawn(subject, point), "spawn-sealed",
                   fmt::format("the spawn point at {} is walled off from the main area, so it is unreachable "
                               "and dropped; open a way to it or move it",
                               cell_name(point.cell)))
            .cells = {point.cell};
    }
}

void check_empty_spawns(const RoomCase& subject) {
    for (const SpawnPoint& point : subject.room.spawns) {
        if (std::ranges::any_of(point.table, [](const SpawnEntry& entry) { return entry.weight > 0; })) continue;
        subject.reporter
            .warning(place_of_spawn(subject, point), point.table.empty() ? "spawn-empty" : "spawn-weightless",
                     fmt::format("the spawn point at {} {}", cell_name(point.cell),
                                 point.table.empty() ? "has an empty table and will not be saved; add an entity"
                                                     : "has only weights of 0 and spawns nothing; raise one"))
            .cells = {point.cell};
    }
}

void check_doors_exist(const RoomCase& subject) {
    report_cells(subject, Severity::warning, "blind-door", subject.shape.blind, "a door has a wall behind it",
                 "it counts as wall, so clear the tile behind it or wall it up");
    if (!subject.shape.doors.empty() || subject.shape.main_patch == 0) return;
    subject.reporter.warning(
        subject.place("/tiles"), "no-door",
        subject.manifest.format < 2
            ? "the room has no door, so corridors will break through its walls; draw `+` on the border to choose where"
            : "the room has no door, so no flow can link it, and on the grid corridors will break through its walls; "
              "draw `+` on the border");
}

}  // namespace

std::string cell_name(Point cell) { return fmt::format("{},{}", cell.x, cell.y); }

Location place_of_spawn(const RoomCase& subject, const SpawnPoint& point, std::string_view part) {
    return subject.place(fmt::format("/spawns/{}{}", &point - subject.room.spawns.data(), part));
}

void check_depth_range(DepthRange range, Location where, Reporter& reporter) {
    if (range.last == 0 || range.last >= range.first) return;
    reporter.error(where, "depth-backwards",
                   fmt::format("the last depth, {}, comes before the first, {}; swap them, or use 0 for no end",
                               range.last, range.first));
}

void check_traps(const RoomCase& subject) {
    if (subject.manifest.view != View::side || subject.reporter.failed()) return;
    RoomWays ways = room_ways(side_room(subject.room, subject.kinds), subject.manifest.moves);
    if (!ways.always_traps) return;
    report_cells(subject, Severity::error, "room-traps", std::move(ways.traps),
                 "however the room is linked, a player can get stuck",
                 "add a ladder or a platform to climb out by, or fill the place in");
}

void check_room_faults(const RoomCase& subject) {
    for (const auto check : {check_size, check_settings, check_symbols, check_floor_tiles, check_door_tiles,
                             check_doors_meet, check_spawn_cells, check_roll_faults, check_traps}) {
        check(subject);
    }
}

void check_room_ids(const RoomCase& subject) {
    for (const SpawnPoint& point : subject.room.spawns) {
        for (std::size_t i = 0; i < point.table.size(); ++i) {
            const std::string& id = point.table[i].id;
            if (subject.catalog.find(id) != nullptr) continue;
            Diagnostic& problem = subject.reporter.error(place_of_spawn(subject, point, fmt::format("/table/{}", i)),
                                                         "unknown-id", fmt::format("unknown id {}", ticked(id)));
            if (subject.reporter.full()) return;
            problem.cells = {point.cell};
            suggest(problem, id, subject.catalog.nearest(id),
                    parse_integer(id) ? "a weight follows its id after a colon, as in `rat:3`"
                                      : "add it to the catalog or take it out of the table");
        }
    }
}

void check_room_doubts(const RoomCase& subject) {
    for (const auto check : {check_sealed_spawns, check_empty_spawns, check_doors_exist, check_blockers})
        check(subject);
}

}  // namespace tile2d
