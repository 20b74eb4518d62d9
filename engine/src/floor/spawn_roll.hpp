#pragma once

#include <tile2d/content/standing.hpp>

#include "floor/rolls.hpp"
#include "floor/room_tables.hpp"

namespace tile2d::floor_stages {

struct SpawnRoll {
    /// The point fires when this is below its chance.
    Fixed chance;
    /// What its table gives if it fires; -1 when it has nothing for this depth.
    int entity = -1;
};

/// One hash serves both rolls: its high half the chance, its low half the table.
inline SpawnRoll roll_spawn(Dice dice, const RoomTables& room, const PosedSpawn& spawn) {
    const std::uint64_t bits = dice.with(spawn.drawn_cell).bits();
    const auto pick = static_cast<std::uint32_t>(bits);
    const SpawnChoice* block = &room.choices[spawn.first_choice];
    while (block[choice_block - 1].up_to < pick) block += choice_block;
    static_assert(choice_block == 4);
    const int passed = (block[0].up_to < pick) + (block[1].up_to < pick) + (block[2].up_to < pick);
    return {Fixed{static_cast<std::int64_t>((bits >> 32U) * Fixed::scale >> 32U)}, block[passed].entity};
}

/// The squared distance from the start up to which no monster is placed; -1 when there is no such zone.
inline std::int64_t safe_zone(const FloorSettings& settings) {
    return settings.safe_radius > 0 ? std::int64_t{settings.safe_radius} * settings.safe_radius : -1;
}

constexpr int squared_length(Point offset) { return offset.x * offset.x + offset.y * offset.y; }

constexpr int draw_count(CountRange range, Dice dice) {
    return range.least + static_cast<int>(dice.below(range.most - range.least + 1));
}

/// `rolled` holds the kinds of a room as drawn, once its tiles are rolled.
inline bool may_stand_on(const Entity& entity, const Grid<KindIndex>& rolled, Point cell, const TileKinds& kinds) {
    if (rolled[cell] >= varied_cell) return false;
    const KindIndex below = rolled.value_or(cell + step(Side::south), outside_cell);
    const bool solid_below =
        below < varied_cell && (kinds[below].move == Move::wall || kinds[below].move == Move::platform);
    const TileKind& kind = kinds[rolled[cell]];
    return may_stand(entity, {kind.name, kind.move, kind.door, solid_below});
}

}  // namespace tile2d::floor_stages
