#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tile2d/content/source_file.hpp>
#include <tile2d/core/color.hpp>
#include <tile2d/core/fixed.hpp>
#include <tile2d/core/geometry.hpp>
#include <vector>

// In a world y points up. A feature's `name` is what its rolls hash: it keeps its shape while the name stays.
namespace tile2d {

/// An index into a world's legend.
using TileId = std::uint8_t;

inline constexpr TileId empty_tile = 0;
inline constexpr std::string_view empty_tile_name = "Empty";

/// Both ends included.
struct Interval {
    int min = 0;
    int max = 0;

    friend constexpr bool operator==(Interval, Interval) = default;
};

/// A world past any of these is refused with a message.
namespace world_limits {
inline constexpr int coordinate = 2'000'000'000;
inline constexpr int tile_types = 255;
inline constexpr int layers = 32;
/// In each list of a layer.
inline constexpr int features = 32;
inline constexpr Interval height{-1'000'000, 1'000'000};
inline constexpr Interval relief{0, 512};
inline constexpr Interval noise_size{2, 2048};
inline constexpr Interval octaves{1, 6};
inline constexpr Interval cover_depth{1, 256};
inline constexpr Interval margin{0, 256};
inline constexpr Interval spacing{8, 4096};
inline constexpr Interval vein_length{1, 128};
inline constexpr Interval vein_thickness{1, 4};
inline constexpr Interval pillar_width{1, 64};
inline constexpr Interval gap_height{1, 256};
inline constexpr Interval sink{0, 1023};
}  // namespace world_limits

struct TileType {
    std::string name;
    Color color{128, 128, 128};
    bool solid = true;
    /// An asset name in the sprite library. When empty, the tile is drawn in `color`.
    std::string sprite;

    friend bool operator==(const TileType&, const TileType&) = default;
};

struct NoiseShape {
    /// Of the largest features, in cells.
    Size size{48, 48};
    int octaves = 3;
    /// The strength of each octave against the one before.
    Fixed roughness{5000};

    friend bool operator==(const NoiseShape&, const NoiseShape&) = default;
};

/// A band that follows the top edge of its layer, such as grass.
struct Cover {
    std::string tile;
    int depth = 1;

    friend bool operator==(const Cover&, const Cover&) = default;
};

/// Blobs are where the noise is highest, bands where it is nearest zero: caverns and tunnels, pockets and seams.
enum class FieldShape : std::uint8_t { blobs, bands };

/// What a cave system is called when the file gives it no name.
inline constexpr std::string_view default_cave_name = "caves";

/// The part of a layer that a noise picks: a cave system, or patches of a material.
struct NoiseField {
    std::string name;
    /// `Empty` for caves.
    std::string tile{empty_tile_name};
    FieldShape shape = FieldShape::blobs;
    /// The share of cells that it takes.
    Fixed amount{2000};
    NoiseShape noise;
    /// It thins out over this many cells towards the top and the bottom of the layer.
    int margin = 0;

    friend bool operator==(const NoiseField&, const NoiseField&) = default;
};

/// Fills open cells up to `level`.
struct Flood {
    std::string tile;
    int level = 0;

    friend bool operator==(const Flood&, const Flood&) = default;
};

struct Vein {
    std::string name;
    std::string tile;
    /// Each square of this side starts one vein, with `chance`.
    int spacing = 24;
    Fixed chance{5000};
    /// In steps.
    Interval length{8, 20};
    int thickness = 1;

    friend bool operator==(const Vein&, const Vein&) = default;
};

struct Replacement {
    std::string tile;
    Fixed chance{1000};

    friend bool operator==(const Replacement&, const Replacement&) = default;
};

/// Columns from the top of a layer to its bottom.
struct Pillar {
    std::string name;
    std::string tile;
    int spacing = 48;
    Fixed chance = Fixed::whole(1);
    int width = 3;
    /// A pillar is built of pieces `gap_height` tall, each missing with `gap_chance`.
    Fixed gap_chance{1500};
    int gap_height = 6;
    /// Each block rolls for each of these; the first hit takes its place.
    std::vector<Replacement> replace;

    friend bool operator==(const Pillar&, const Pillar&) = default;
};

enum class Footing : std::uint8_t { buried, cave_floor, cave_ceiling, surface };

struct Placement {
    std::string name;
    std::string blueprint;
    Footing footing = Footing::cave_floor;
    /// Each square of this side tries to hold one, with `chance`.
    int spacing = 96;
    Fixed chance{5000};
    /// How many of its rows lie in the ground, or in the ceiling.
    int sink = 0;

    friend bool operator==(const Placement&, const Placement&) = default;
};

/// Reaches from its top edge down to the next layer's. The first one's edge is the surface; the last has no bottom.
struct WorldLayer {
    std::string name;
    int top = 0;
    /// The edge strays at most this far from `top`.
    int relief = 0;
    NoiseShape edge;
    std::string fill;
    /// Drawn behind its open cells.
    Color background{24, 22, 28};
    std::vector<Cover> cover;
    std::vector<NoiseField> patches;
    std::vector<NoiseField> caves;
    /// Replaces ground that has an empty cell above it. Empty for none.
    std::string floor;
    std::optional<Flood> flood;
    std::vector<Vein> veins;
    std::vector<Pillar> pillars;
    std::vector<Placement> blueprints;

    friend bool operator==(const WorldLayer&, const WorldLayer&) = default;
};

/// `world.json`.
struct World {
    Color sky{126, 176, 222};
    /// Fills the valleys of the surface.
    std::optional<Flood> sea;
    /// Without `Empty`: the first has TileId 1.
    std::vector<TileType> tiles;
    /// From the top down.
    std::vector<WorldLayer> layers;
    /// The name of the look that dresses it, or empty.
    std::string look;

    /// Knows `Empty` too.
    std::optional<TileId> find_tile(std::string_view name) const;
    /// Null for `empty_tile`.
    const TileType* type(TileId tile) const { return tile == empty_tile ? nullptr : &tiles[tile - 1]; }
    bool solid(TileId tile) const { return tile != empty_tile && tiles[tile - 1].solid; }
    /// Names by TileId.
    std::vector<std::string> legend() const;

    friend bool operator==(const World&, const World&) = default;
};

/// As files spell them: `bands`, `cave_floor`.
std::string_view to_string(FieldShape shape);
std::string_view to_string(Footing footing);

/// Why a tile type cannot have this name. None when it can.
std::optional<std::string> tile_name_fault(std::string_view name);

/// Its `places` are JSON pointers.
using WorldFile = SourceFile<World>;

/// A value out of range is reported and left at its default, so the world is always safe to generate from.
WorldFile read_world(std::string path, std::string text);

/// The text of `world`, with the unknown keys and line ends of `previous`.
std::string write_world(const World& world, std::string_view previous = {});

}  // namespace tile2d
