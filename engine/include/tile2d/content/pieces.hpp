#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <tile2d/content/room.hpp>
#include <tile2d/content/tile_kinds.hpp>
#include <tile2d/core/random.hpp>
#include <vector>

namespace tile2d {

struct WorldFiles;

struct PieceTile {
    Point cell;
    KindIndex kind = 0;
    /// From `SetIfEmpty`: it is put down only on the built-in kind `floor`.
    bool if_empty = false;

    friend bool operator==(const PieceTile&, const PieceTile&) = default;
};

struct PieceEntity {
    Point cell;
    /// A catalog id. It lives as long as the PieceSet or a copy of it.
    std::string_view id;

    friend bool operator==(const PieceEntity&, const PieceEntity&) = default;
};

/// What a piece puts into its room. The cells are the room's, in the pose that the Piece was given in.
struct RolledPiece {
    /// The index in Piece::table of the blueprint; -1 when the chance missed.
    int choice = -1;
    /// In the order in which they are put down: a later one covers an earlier one.
    std::vector<PieceTile> tiles;
    std::vector<PieceEntity> entities;

    friend bool operator==(const RolledPiece&, const RolledPiece&) = default;
};

/// A project's blueprints, compiled against its kinds of tile. Cheap to copy; threads may share one.
class PieceSet {
public:
    PieceSet() = default;
    /// `files` may be null. An unknown kind or blueprint, and a `Stamp` that the checks refuse, leave their cells
    /// alone.
    PieceSet(const WorldFiles* files, const TileKinds& kinds);

    /// With what it stamps beyond its own grid. Nothing for a blueprint that is unknown or could not be read.
    std::optional<Size> size_of(std::string_view blueprint) const;

    /// Rolls the chance, the blueprint and its cells. `dice` are the piece's own, such as the room's with the piece's
    /// cell as drawn. The order of the table changes nothing, and the pose only where the cells lie.
    RolledPiece roll(const Piece& piece, Dice dice) const;

    /// The same once the chance has hit and entry `choice` of the table has won.
    RolledPiece roll(const Piece& piece, int choice, Dice dice) const;

    /// All that any roll of that entry may put down, each once.
    RolledPiece possible(const Piece& piece, int choice) const;

private:
    struct Compiled;
    std::shared_ptr<const Compiled> compiled_;
};

}  // namespace tile2d
