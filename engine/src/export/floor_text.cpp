#include <fmt/core.h>

#include <tile2d/export/floor_text.hpp>

namespace tile2d {
namespace {

char entity_symbol(const Floor& floor, const PlacedEntity& placed) {
    if (placed.source == EntitySource::key) return 'k';
    if (placed.source == EntitySource::lock) return 'L';
    return "mo$"[static_cast<int>(floor.entity_of(placed).entity_class)];
}

/// Rock that touches no open cell is left blank, so that the rooms stand out.
Grid<char> floor_symbols(const Floor& floor) {
    const TileMap map = tile_map(floor);
    Grid<char> symbols(floor.size, ' ');
    for_each_cell(symbols.bounds(), [&](Point cell) {
        if (map.solid(cell)) return;
        for_each_cell(intersection({cell.x - 1, cell.y - 1, 3, 3}, symbols.bounds()),
                      [&](Point near) { symbols[near] = symbol(map.tiles[near]); });
    });
    for (const PlacedEntity& placed : floor.entities) symbols[placed.cell] = entity_symbol(floor, placed);
    symbols[floor.exit] = '>';
    symbols[floor.start] = '@';
    return symbols;
}

}  // namespace

std::string floor_text(const Floor& floor) {
    const Grid<char> symbols = floor_symbols(floor);
    std::string text =
        fmt::format("seed {}, depth {}: {} rooms, {} corridors, {} entities, {} reachable tiles\n", floor.seed,
                    floor.depth, floor.rooms.size(), floor.corridors.size(), floor.entities.size(), floor.reachable);
    for (int y = 0; y < symbols.height(); ++y) {
        const std::string_view row(symbols.row(y).data(), symbols.row(y).size());
        (text += row.substr(0, row.find_last_not_of(' ') + 1)) += '\n';
    }
    text += "@ start  > exit  + door  m monster  o prop  $ loot  k key  L lock\n";
    for (const PlacedRoom& placed : floor.rooms) {
        text += fmt::format("slot {},{}: {}{}\n", placed.slot.x, placed.slot.y, floor.room_of(placed).name,
                            placed.pose == Pose{} ? "" : fmt::format(" ({})", to_string(placed.pose)));
    }
    if (floor.capped > 0) text += fmt::format("capped: {}\n", floor.capped);
    for (const UnreachablePoint& point : floor.unreachable) {
        text += fmt::format("unreachable: {},{} in {}\n", point.cell.x, point.cell.y,
                            floor.room_of(floor.rooms[point.room]).name);
    }
    return text;
}

}  // namespace tile2d
