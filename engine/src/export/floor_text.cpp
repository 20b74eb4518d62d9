#include <fmt/core.h>

#include <tile2d/content/blueprint.hpp>
#include <tile2d/content/flow.hpp>
#include <tile2d/export/floor_text.hpp>
#include <tile2d/floor/kind_map.hpp>

#include "core/amount.hpp"

namespace tile2d {
namespace {

char entity_symbol(const Floor& floor, const PlacedEntity& placed) {
    if (placed.source == EntitySource::key) return 'k';
    if (placed.source == EntitySource::lock) return 'L';
    if (placed.source == EntitySource::fill) return 'F';
    return "mo$ "[static_cast<int>(floor.entity_of(placed).entity_class)];
}

/// Rock that touches no open cell is left blank, so that the rooms stand out.
Grid<char32_t> floor_symbols(const Floor& floor) {
    const Grid<KindIndex> map = kind_map(floor);
    const TileKinds& kinds = floor.content.kinds();
    Grid<char32_t> symbols(floor.size, U' ');
    for_each_cell(symbols.bounds(), [&](Point cell) {
        if (kinds[map[cell]].move == Move::wall) return;
        for_each_cell(intersection({cell.x - 1, cell.y - 1, 3, 3}, symbols.bounds()),
                      [&](Point near) { symbols[near] = kinds[map[near]].symbol; });
    });
    for (const PlacedEntity& placed : floor.entities) {
        if (floor.entity_of(placed).entity_class == EntityClass::marker) continue;
        for_each_cell(placed.area(),
                      [&](Point cell) { symbols[cell] = static_cast<char32_t>(entity_symbol(floor, placed)); });
    }
    symbols[floor.exit] = U'>';
    symbols[floor.start] = U'@';
    return symbols;
}

}  // namespace

std::string floor_text(const Floor& floor) {
    const Grid<char32_t> symbols = floor_symbols(floor);
    std::string text =
        fmt::format("seed {}, depth {}: {}, {}, {}, {}\n", floor.seed, floor.depth, amount(floor.rooms.size(), "room"),
                    amount(floor.corridors.size(), "corridor"), amount(floor.entities.size(), "entity", "entities"),
                    amount(floor.reachable, "reachable tile"));
    for (int y = 0; y < symbols.height(); ++y) {
        std::string row;
        for (const char32_t cell : symbols.row(y)) row += symbol_text(cell);
        (text += row.substr(0, row.find_last_not_of(' ') + 1)) += '\n';
    }
    text += "@ start  > exit  + door  m monster  o prop  $ loot  k key  L lock";
    if (floor.flow >= 0) text += "  F fill";
    for (const TileKind& kind : floor.content.manifest().tiles)
        text += fmt::format("  {} {}", symbol_text(kind.symbol), kind.name);
    text += '\n';
    const Flow* flow = floor.flow < 0 ? nullptr : &floor.content.flows()[floor.flow];
    if (flow != nullptr) text += fmt::format("flow {}{}\n", flow->name, floor.spare ? " (a spare layout)" : "");
    for (const PlacedRoom& placed : floor.rooms) {
        const std::string place =
            floor.content.on_grid() ? fmt::format("slot {},{}", placed.slot.x, placed.slot.y)
            : flow != nullptr ? fmt::format("{} at {},{}", flow->nodes[placed.node].name, placed.area.x, placed.area.y)
                              : "room";
        text += fmt::format("{}: {}{}\n", place, floor.room_of(placed).name,
                            placed.pose == Pose{} ? "" : fmt::format(" ({})", to_string(placed.pose)));
    }
    if (floor.cleared > 0) text += fmt::format("cleared: {}\n", floor.cleared);
    if (floor.capped > 0) text += fmt::format("capped: {}\n", floor.capped);
    for (const UnreachablePoint& point : floor.unreachable) {
        text += fmt::format("unreachable: {},{} in {}\n", point.cell.x, point.cell.y,
                            floor.room_of(floor.rooms[point.room]).name);
    }
    return text;
}

}  // namespace tile2d
