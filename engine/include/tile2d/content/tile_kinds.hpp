#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <tile2d/content/properties.hpp>
#include <tile2d/core/color.hpp>
#include <tile2d/map/tile.hpp>
#include <vector>

namespace tile2d {

/// How a kind of tile bears on moving. Outside the side view a platform and a ladder are floor.
enum class Move : std::uint8_t { wall, floor, hazard, platform, ladder };

/// The enumerator's name.
std::string_view to_string(Move move);

constexpr bool is_walkable(Move move) { return move != Move::wall && move != Move::hazard; }

struct TileKind {
    std::string name;
    char32_t symbol = U'?';
    Move move = Move::floor;
    bool door = false;
    Color color{128, 128, 128};
    Properties properties;

    /// What it amounts to for code that knows only the three built-in kinds.
    Tile tile() const { return door ? Tile::door : is_walkable(move) ? Tile::floor : Tile::wall; }

    friend bool operator==(const TileKind&, const TileKind&) = default;
};

/// Marks a cell of a room's rectangle that is no part of the room.
inline constexpr char32_t outside_symbol = U'_';

/// True for what a kind or a `vary` line may have as its symbol: one visible character, but `"` and `_`.
bool is_kind_symbol(char32_t symbol);

/// An index into TileKinds::all(). Those of the built-in kinds are the values of Tile.
using KindIndex = std::uint8_t;

/// The kinds of a project: wall, floor and door, then those that its manifest declares.
class TileKinds {
public:
    static constexpr int built_in = 3;

    explicit TileKinds(std::span<const TileKind> declared = {});

    std::span<const TileKind> all() const { return kinds_; }
    const TileKind& operator[](int index) const { return kinds_[index]; }
    /// -1 for a symbol that no kind has.
    int with_symbol(char32_t symbol) const;
    /// In any letter case; -1 for an unknown name.
    int named(std::string_view name) const;

    friend bool operator==(const TileKinds&, const TileKinds&) = default;

private:
    std::vector<TileKind> kinds_;
};

}  // namespace tile2d
