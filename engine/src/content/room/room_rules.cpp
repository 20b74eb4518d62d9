#include "content/room/room_rules.hpp"

#include <fmt/core.h>

#include <algorithm>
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
void report_cells(const RoomCase& subject, Severity severity, std::string code, std::vector<Point> cells,
                  std::string_view what, std::string_view advice) {
    if (cells.empty()) return;
    const std::string more = cells.size() > 1 ? fmt::format(" (and {} more)", cells.size() - 1) : "";
    std::string message = fmt::format("{} at {}{}; {}", what, cell_name(cells[0]), more, advice);
    const Location where = place_of_cell(subject, cells[0]);
    Diagnostic& problem = severity == Severity::error
                              ? subject.reporter.error(where, std::move(code), std::move(message))
                              : subject.reporter.warning(where, std::move(code), std::move(message));
    problem.cells = std::move(cells);
}

/// The cells of `tile` that lie on `least` to `most` borders: 0 inside, 2 in a corner.
std::vector<Point> cells_on_borders(const Grid<Tile>& tiles, Tile tile, int least, int most) {
    std::vector<Point> cells;
    for_each_cell(tiles.bounds(), [&](Point cell) {
        if (tiles[cell] != tile) return;
        const int borders = (cell.x == 0 || cell.x == tiles.width() - 1 ? 1 : 0) +
                            (cell.y == 0 || cell.y == tiles.height() - 1 ? 1 : 0);
        if (borders >= least && borders <= most) cells.push_back(cell);
    });
    return cells;
}

void check_size(const RoomCase& subject) {
    const Size size = subject.room.tiles.size();
    const int most = subject.manifest.floor.max_room_side();
    if (std::min(size.width, size.height) >= limits::min_room_side && std::max(size.width, size.height) <= most) return;
    subject.reporter.error(subject.place("/size"), "room-size",
                           fmt::format("the room is {}x{}, but each side must be from {} to {}; resize it{}",
                                       size.width, size.height, limits::min_room_side, most,
                                       std::max(size.width, size.height) > most ? ", or raise `slot_size`" : ""));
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
    report_cells(subject, Severity::error, "floor-on-border", cells_on_borders(subject.room.tiles, Tile::floor, 1, 2),
                 "floor lies on the border", "make it wall or door");
}

void check_door_tiles(const RoomCase& subject) {
    report_cells(subject, Severity::error, "door-off-border", cells_on_borders(subject.room.tiles, Tile::door, 0, 0),
                 "a door lies inside the room", "doors belong on the border, so make it floor or wall");
    report_cells(subject, Severity::error, "door-in-corner", cells_on_borders(subject.room.tiles, Tile::door, 2, 2),
                 "a door lies in a corner", "make it wall");
}

void check_doors_meet(const RoomCase& subject) {
    const Size size = subject.room.tiles.size();
    std::vector<Point> apart;
    for (const Door& door : subject.shape.doors) {
        if (subject.shape.in_main_area(cell_behind(size, door))) continue;
        for (int i = 0; i < door.length; ++i) apart.push_back(border_cell(size, door.side, door.first + i));
    }
    report_cells(subject, Severity::error, "doors-apart", std::move(apart),
                 "a door opens onto a separate patch of floor", "join the patches or wall the door up");
}

void check_spawn_cells(const RoomCase& subject) {
    const Grid<Tile>& tiles = subject.room.tiles;
    Grid<std::uint8_t> taken(subject.room.spawns.empty() ? Size{} : tiles.size());
    for (const SpawnPoint& point : subject.room.spawns) {
        const auto report = [&](std::string code, std::string_view where) {
            subject.reporter
                .error(place_of_spawn(subject, point), std::move(code),
                       fmt::format("the spawn point at {} is {}", cell_name(point.cell), where))
                .cells = {point.cell};
        };
        if (!tiles.contains(point.cell)) {
            report("spawn-off-floor", "outside the room; move it onto floor");
        } else if (tiles[point.cell] != Tile::floor) {
            report("spawn-off-floor",
                   tiles[point.cell] == Tile::wall ? "in a wall; move it onto floor" : "on a door; move it onto floor");
        } else if (std::exchange(taken[point.cell], 1) != 0) {
            report("spawn-twice", "on another one; move it or join their tables");
        }
    }
}

void check_sealed_spawns(const RoomCase& subject) {
    for (const SpawnPoint& point : subject.room.spawns) {
        if (subject.shape.patches.value_or(point.cell, 0) == 0 || subject.shape.in_main_area(point.cell)) continue;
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
    subject.reporter.warning(subject.place("/tiles"), "no-door",
                             "the room has no door, so corridors will break through its walls; draw `+` on the border "
                             "to choose where");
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

void check_room_faults(const RoomCase& subject) {
    for (const auto check :
         {check_size, check_settings, check_floor_tiles, check_door_tiles, check_doors_meet, check_spawn_cells}) {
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
