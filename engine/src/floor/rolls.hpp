#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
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
    spawn_table = 10,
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
};

constexpr Dice roll(Dice dice, Channel channel) { return dice.with(static_cast<std::uint64_t>(channel)); }

inline constexpr int log_table_bits = 10;

/// log2(1 + i / 1024) with 31 fraction bits. Squaring a number doubles its logarithm, which yields one bit.
inline constexpr auto log_table = [] {
    std::array<std::uint32_t, (1U << log_table_bits) + 1> table{};
    for (std::uint32_t i = 0; i + 1 < table.size(); ++i) {
        std::uint64_t x = (std::uint64_t{1} << 31U) + (std::uint64_t{i} << (31U - log_table_bits));
        for (int bit = 0; bit < 31; ++bit) {
            x = x * x >> 31U;
            const auto carry = static_cast<std::uint32_t>(x >> 32U);
            table[i] = table[i] << 1U | carry;
            x >>= carry;
        }
    }
    table.back() = 1U << 31U;
    return table;
}();

/// -log2(fraction / 2^32) with 31 fraction bits: exponentially distributed for an even `fraction`.
constexpr std::uint64_t negative_log(std::uint32_t fraction) {
    constexpr unsigned rest_bits = 31U - log_table_bits;
    fraction |= 1U;
    const int zeros = std::countl_zero(fraction);
    const std::uint32_t mantissa = fraction << zeros & 0x7fffffffU;
    const std::uint32_t entry = mantissa >> rest_bits;
    const std::uint64_t rest = mantissa & ((1U << rest_bits) - 1);
    const std::uint64_t log = log_table[entry] + ((log_table[entry + 1] - log_table[entry]) * rest >> rest_bits);
    return (static_cast<std::uint64_t>(zeros + 1) << 31U) - log;
}

struct Contender {
    /// A hash of its name, never an index, so that adding one leaves the others' rolls alone.
    std::uint64_t key = 0;
    std::uint32_t weight = 0;
    int index = 0;
};

/// Weighted rendezvous hashing: each contender draws an exponential time, divided by its weight, and the earliest
/// wins. The odds match the weights, and no contender changes the order of the others. -1 when none is `allowed`.
template <class Allowed>
int draw_winner(std::span<const Contender> contenders, Dice dice, Allowed allowed) {
    int winner = -1;
    std::uint64_t best_time = 1;
    std::uint64_t best_weight = 0;
    for (const Contender& contender : contenders) {
        if (!allowed(contender.index)) continue;
        const std::uint64_t time = negative_log(static_cast<std::uint32_t>(dice.with(contender.key).bits() >> 32U));
        // All ones or all zeros: as a branch, this would be mispredicted several times a slot.
        const std::uint64_t wins = 0 - static_cast<std::uint64_t>(time * best_weight < best_time * contender.weight);
        winner ^= (winner ^ contender.index) & static_cast<int>(wins);
        best_time ^= (best_time ^ time) & wins;
        best_weight ^= (best_weight ^ contender.weight) & wins;
    }
    return winner;
}

inline int draw_winner(std::span<const Contender> contenders, Dice dice) {
    return draw_winner(contenders, dice, [](int) { return true; });
}

/// A place in a random order: by `tier`, then by chance. It holds `index`, so no two are equal and every sorting
/// algorithm agrees.
constexpr std::uint64_t rank(Dice dice, int index, unsigned tier = 0) {
    return std::uint64_t{tier} << 58U | dice.bits() >> 32U << 26U | static_cast<std::uint64_t>(index);
}

constexpr int ranked_index(std::uint64_t rank) { return static_cast<int>(rank & ((1U << 26U) - 1)); }

inline constexpr std::uint64_t last_rank = ~std::uint64_t{0};

}  // namespace tile2d::floor_stages
