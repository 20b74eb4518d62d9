#pragma once

#include <cstdint>
#include <string_view>
#include <tile2d/core/fixed.hpp>
#include <tile2d/core/geometry.hpp>

// Every level ever generated depends on the arithmetic in this file: it must never change.
namespace tile2d {

using Seed = std::uint32_t;

inline constexpr Seed default_seed = 1;

/// The seed that "next" means, in the editor and in games alike.
constexpr Seed next_seed(Seed seed) { return seed * 1664525U + 1013904223U; }

/// Seeds `first` to `last`, both included.
struct SeedRange {
    Seed first = default_seed;
    Seed last = default_seed;

    constexpr std::uint64_t count() const { return std::uint64_t{last} - first + 1; }
    friend constexpr bool operator==(SeedRange, SeedRange) = default;
};

/// The SplitMix64 finaliser: a bijection in which each input bit flips about half the output bits.
constexpr std::uint64_t mix(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

/// FNV-1a over the bytes, then mixed.
constexpr std::uint64_t hash_text(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    return mix(hash);
}

/// A roll is a hash of the keys that led to it, so no roll depends on which others were made:
/// `Dice{seed}.with(depth).with(channel).with(cell).below(6)`. Asking the same dice twice gives the same answer.
class Dice {
public:
    constexpr explicit Dice(Seed seed) : state_(mix(seed + golden)) {}

    constexpr Dice with(std::uint64_t key) const {
        Dice keyed = *this;
        keyed.state_ = mix(state_ + (key + 1) * golden);
        return keyed;
    }
    constexpr Dice with(Point place) const {
        return with(std::uint64_t{static_cast<std::uint32_t>(place.y)} << 32U | static_cast<std::uint32_t>(place.x));
    }

    constexpr std::uint64_t bits() const { return state_; }

    /// An even draw from 0 to `count` - 1.
    constexpr std::uint64_t below(std::uint64_t count) const {
        if (count >> 32U != 0) return state_ % count;
        const std::uint64_t carry = ((state_ & 0xffffffffU) * count) >> 32U;
        return ((state_ >> 32U) * count + carry) >> 32U;
    }

    /// True with probability `chance`. Raising the chance never turns a hit into a miss.
    constexpr bool hits(Fixed chance) const { return static_cast<std::int64_t>(below(Fixed::scale)) < chance.raw; }

private:
    static constexpr std::uint64_t golden = 0x9e3779b97f4a7c15U;

    std::uint64_t state_;
};

}  // namespace tile2d
