#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <tile2d/core/random.hpp>
#include <vector>

namespace tile2d {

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
    std::uint32_t index = 0;
};

/// Things to draw from by weighted rendezvous hashing: each draws an exponential time, divided by its weight, and
/// the earliest wins. The odds match the weights, and no contender changes the order of the others.
class Pool {
public:
    Pool() = default;
    explicit Pool(std::vector<Contender> contenders) : contenders_(std::move(contenders)) {
        std::ranges::stable_sort(contenders_, {}, &Contender::weight);
        for (std::size_t end = 1; end <= contenders_.size(); ++end) {
            if (end == contenders_.size() || contenders_[end].weight != contenders_[end - 1].weight) {
                group_ends_.push_back(end);
            }
        }
    }

    bool empty() const { return contenders_.empty(); }
    std::size_t size() const { return contenders_.size(); }
    auto begin() const { return contenders_.begin(); }
    auto end() const { return contenders_.end(); }

    /// The index of the winner among those that are `allowed`, of which there must be one.
    template <class Allowed>
    int draw(Dice dice, Allowed allowed) const {
        std::uint64_t winner = 0;
        std::uint64_t best_time = 1;
        std::uint64_t best_weight = 0;
        std::size_t next = 0;
        for (const std::size_t end : group_ends_) {
            // Among equal weights the highest ticket has the earliest time, so one logarithm serves them all.
            std::uint64_t top = 0;
            for (; next < end; ++next) {
                if (allowed(contenders_[next].index)) top = std::max(top, ticket(contenders_[next], dice));
            }
            if (top == 0) continue;
            const std::uint64_t time = negative_log(static_cast<std::uint32_t>(top >> 32U));
            const std::uint64_t weight = contenders_[end - 1].weight;
            // All ones or all zeros: as a branch, this would often be mispredicted.
            const std::uint64_t wins = 0 - static_cast<std::uint64_t>(time * best_weight < best_time * weight);
            winner ^= (winner ^ top) & wins;
            best_time ^= (best_time ^ time) & wins;
            best_weight ^= (best_weight ^ weight) & wins;
        }
        return static_cast<int>(static_cast<std::uint32_t>(winner));
    }

    /// Nothing when none is allowed.
    template <class Allowed>
    std::optional<int> draw_any(Dice dice, Allowed allowed) const {
        bool any = false;
        const int winner = draw(dice, [&](std::uint32_t index) { return allowed(index) && (any = true); });
        return any ? std::optional(winner) : std::nullopt;
    }

    int draw(Dice dice) const {
        return draw(dice, [](std::uint32_t) { return true; });
    }

private:
    /// A random fraction, never 0, above the index. Dice and key are both well mixed, so one product will do.
    static std::uint64_t ticket(const Contender& contender, Dice dice) {
        return ((dice.bits() ^ contender.key) * 0xd1342543de82ef95U >> 32U | 1U) << 32U | contender.index;
    }

    /// By weight.
    std::vector<Contender> contenders_;
    /// Where each run of one weight ends.
    std::vector<std::size_t> group_ends_;
};

/// Of a list whose entries have an `id` and a `weight`. The indexes are those of the list.
template <class Entry>
Pool pool_of_table(const std::vector<Entry>& table) {
    std::vector<Contender> contenders;
    for (std::uint32_t i = 0; i < table.size(); ++i) {
        if (table[i].weight <= 0) continue;
        const auto earlier = std::ranges::count(table.begin(), table.begin() + i, table[i].id, &Entry::id);
        contenders.push_back({mix(hash_text(table[i].id) + earlier), static_cast<std::uint32_t>(table[i].weight), i});
    }
    return Pool(std::move(contenders));
}

}  // namespace tile2d
