#pragma once

#include <cstdint>
#include <tile2d/core/random.hpp>

namespace tile2d::floor_stages {

/// What a roll is for. The numbers are hashed into every floor: add new ones, never renumber.
enum class Channel : std::uint8_t {
    slot = 1,
    room = 2,
    start = 3,
    walk_root = 4,
    walk = 5,
    link_east = 6,
    link_south = 7,
    door = 8,
    spawn = 9,
    budget = 11,
    loot = 12,
    loot_room = 13,
    tile = 14,
    exit = 15,
    pose = 16,
    fill_order = 17,
    outline = 18,
    dead_end = 19,
    rule = 20,
    gate = 21,
    key = 22,
    attempt = 23,
    spare_plan = 24,
    comb = 25,
    group = 26,
    choice = 27,
    pick = 28,
    vary = 29,
    piece = 30,
    repeat = 31,
    flow = 32,
    node = 33,
    presence = 34,
    count = 35,
    branch = 36,
    tree = 37,
    placing = 38,
};

constexpr Dice roll(Dice dice, Channel channel) { return dice.with(static_cast<std::uint64_t>(channel)); }

/// A place in a random order: by `tier`, then by chance. It holds `index`, so no two are equal and every sorting
/// algorithm agrees.
constexpr std::uint64_t rank(Dice dice, int index, unsigned tier = 0) {
    return std::uint64_t{tier} << 58U | dice.bits() >> 32U << 26U | static_cast<std::uint64_t>(index);
}

constexpr int ranked_index(std::uint64_t rank) { return static_cast<int>(rank & ((1U << 26U) - 1)); }

inline constexpr std::uint64_t last_rank = ~std::uint64_t{0};

}  // namespace tile2d::floor_stages
