#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tile2d/content/count_range.hpp>
#include <tile2d/content/depth_range.hpp>
#include <tile2d/content/painted_layer.hpp>
#include <tile2d/content/properties.hpp>
#include <tile2d/content/source_file.hpp>
#include <tile2d/content/theme.hpp>
#include <tile2d/content/tile_kinds.hpp>
#include <tile2d/core/fixed.hpp>
#include <tile2d/core/grid.hpp>
#include <tile2d/map/tile.hpp>
#include <vector>

namespace tile2d {

struct Manifest;

struct SpawnEntry {
    std::string id;
    int weight = 1;

    friend bool operator==(const SpawnEntry&, const SpawnEntry&) = default;
};

struct SpawnPoint {
    /// May lie outside the room while it is being worked on.
    Point cell;
    Fixed chance = Fixed::whole(1);
    std::vector<SpawnEntry> table;
    /// What references know it by; may be empty.
    std::string name;
    /// `cell` is its top left cell.
    Size size{1, 1};
    /// The name of one of Room::groups, or empty.
    std::string group;
    /// As typed. The catalog gives them their types.
    Properties fields;

    friend bool operator==(const SpawnPoint&, const SpawnPoint&) = default;
};

/// Points that roll together, once for their room.
struct SpawnGroup {
    std::string name;
    Fixed chance = Fixed::whole(1);
    /// Exactly so many of its points fire.
    std::optional<CountRange> pick;
    /// The groups without which it does not appear.
    std::vector<std::string> needs;
    /// Of the groups with one choice exactly one appears, by `weight`.
    std::string choice;
    int weight = 1;

    friend bool operator==(const SpawnGroup&, const SpawnGroup&) = default;
};

enum class VaryMode : std::uint8_t { each, once, pick };

/// A symbol that stands for a weighted choice of kinds.
struct Variation {
    char32_t symbol = U'?';
    VaryMode mode = VaryMode::each;
    /// With VaryMode::pick, how many cells get the first kind. The rest get the second.
    CountRange pick;
    /// Each `id` is the name of a kind.
    std::vector<SpawnEntry> kinds;

    friend bool operator==(const Variation&, const Variation&) = default;
};

/// A blueprint that may be stamped into the room.
struct Piece {
    /// Where the blueprint's own top left cell lies, however it is turned; see piece_cell().
    Point cell;
    Fixed chance = Fixed::whole(1);
    /// Each `id` is the name of a blueprint.
    std::vector<SpawnEntry> table;
    /// As in Pose, about `cell`.
    int turns = 0;
    bool mirrored = false;

    friend bool operator==(const Piece&, const Piece&) = default;
};

struct Room {
    std::string name;
    /// Empty until a rename pins it; see seed_key().
    std::string key;
    /// 0 shelves the room.
    int weight = 1;
    int theme = 0;
    bool start = false;
    DepthRange depth;
    bool rotate = false;
    bool mirror = false;
    /// The most on one floor; 0 is no limit.
    int limit = 0;
    std::vector<std::string> tags;
    Properties properties;
    /// What each cell amounts to: see TileKind::tile(). A `vary` cell is floor if any of its choices is, and a cell
    /// outside the room is wall.
    Grid<Tile> tiles;
    std::vector<SpawnPoint> spawns;
    /// The symbols other than `#`, `.` and `+`, with 0 in the cells that have one of those. It has no cells when there
    /// are none, and else the size of `tiles`. See symbol_at() and set_symbol().
    Grid<char32_t> symbols;
    /// False when the room leaves its theme to the flow. Always false in format 1.
    bool names_theme = false;
    std::vector<SpawnGroup> groups;
    std::vector<Variation> variations;
    std::vector<Piece> pieces;
    /// From the bottom up.
    std::vector<PaintedLayer> layers;

    /// What the generator hashes.
    const std::string& seed_key() const { return key.empty() ? name : key; }

    friend bool operator==(const Room&, const Room&) = default;
};

/// The symbol of a kind or of a Variation, outside_symbol, or one that nothing explains.
char32_t symbol_at(const Room& room, Point cell);

/// The kind of each cell before anything is rolled. A `vary` cell has its heaviest choice, and a cell outside the room
/// or with an unknown symbol is wall.
Grid<KindIndex> likeliest_kinds(const Room& room, const TileKinds& kinds);
/// Sets a cell of `symbols` and of `tiles` together. After the last call, settle_symbols().
void set_symbol(Room& room, Point cell, char32_t symbol, const TileKinds& kinds);

/// Works `tiles` out anew from `symbols`, as after a change to the kinds or the variations, and drops `symbols` when it
/// says nothing.
void settle_symbols(Room& room, const TileKinds& kinds);

/// Its `places` are the keys of its settings, `/tiles/Y`, `/spawns/N`, `/spawns/N/table/M`, `/spawns/N/KEY`,
/// `/groups/N`, `/variations/N`, `/pieces/N`, `/layers/N` and `/layers/N/Y`.
using RoomFile = SourceFile<Room>;

/// Reads a room in the format of `manifest`, with its themes and kinds.
RoomFile read_room(std::string path, std::string text, const Manifest& manifest);

/// The text of `room` for the file at `path`, with the comments, unknown keys and line ends of `previous`. A name that
/// `previous` leaves to the file's stem gets no line, a theme that it names stays named, and spawn points with an empty
/// table are left out.
std::string write_room_at(std::string_view path, const Room& room, std::string_view previous, const Manifest& manifest);

/// The same without a project. These know format 1 only, and write a theme as its number.
RoomFile read_room(std::string path, std::string text, std::span<const Theme> themes = default_themes());
std::string write_room(const Room& room, std::string_view previous = {});
std::string write_room_at(std::string_view path, const Room& room, std::string_view previous);

}  // namespace tile2d
