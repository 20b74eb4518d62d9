#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tile2d/content/depth_curve.hpp>
#include <tile2d/content/depth_range.hpp>
#include <tile2d/content/source_file.hpp>
#include <tile2d/content/theme.hpp>
#include <tile2d/content/tile_kinds.hpp>
#include <tile2d/core/geometry.hpp>
#include <vector>

namespace tile2d {

/// The newest format that this version reads and writes.
inline constexpr int format_version = 2;

enum class View : std::uint8_t { isometric, top_down, side };

/// Whether a room may be on a floor more than once: at will, never linked to its own copy, or not at all.
enum class Repeats : std::uint8_t { any, apart, never };

enum class RulePlace : std::uint8_t { any, start, exit, dead_end };

/// `any`, `start`, `exit` or `dead_end`.
std::string_view to_string(RulePlace place);

/// The enumerator's name.
std::string_view to_string(Repeats repeats);

/// Exactly `count` rooms with `tag`.
struct RoomRule {
    std::string tag;
    int count = 1;
    RulePlace at = RulePlace::any;
    DepthRange depth;

    friend bool operator==(const RoomRule&, const RoomRule&) = default;
};

struct Lock {
    /// Catalog ids.
    std::string key;
    std::string door;
    /// The tag of the rooms behind the door. When empty, the door bars the way to the exit.
    std::string guards;
    DepthRange depth;
    /// `tile2d.key`: what seeds know it by. When empty, its place in the list.
    std::string seed_key;

    friend bool operator==(const Lock&, const Lock&) = default;
};

struct FloorSettings {
    Size slots{3, 3};
    int slot_size = 16;
    int corridor_width = 2;
    Fixed extra_link_chance{3333};
    int safe_radius = 0;
    int empty_slots = 0;
    std::vector<RoomRule> rules;
    std::vector<Lock> locks;
    /// Nothing that is rolled may cut the way.
    bool keep_clear = false;
    /// Monsters stay this many tiles from an open door.
    int door_clearance = 0;
    Repeats repeats = Repeats::any;

    /// The longest side that leaves a corridor room to pass between two slots.
    constexpr int max_room_side() const { return slot_size - 2 * ((corridor_width + 1) / 2); }

    friend bool operator==(const FloorSettings&, const FloorSettings&) = default;
};

/// An entry of `floor.by_depth`: the settings that it has replace the floor's at its depths.
struct DepthSettings {
    DepthRange depth;
    std::optional<Size> slots;
    std::optional<int> slot_size;
    std::optional<int> corridor_width;
    std::optional<Fixed> extra_link_chance;
    std::optional<int> safe_radius;
    std::optional<int> empty_slots;
    std::optional<std::vector<RoomRule>> rules;
    std::optional<std::vector<Lock>> locks;
    std::optional<bool> keep_clear;
    std::optional<int> door_clearance;
    std::optional<Repeats> repeats;
    /// The theme of all rooms as typed, a name or a number; empty to leave them their own.
    std::string theme;

    friend bool operator==(const DepthSettings&, const DepthSettings&) = default;
};

struct Jump {
    int up = 0;
    int across = 0;

    friend constexpr bool operator==(Jump, Jump) = default;
};

/// How the player gets about in the side view, in cells.
struct Moves {
    int height = 1;
    std::vector<Jump> jumps{{2, 2}, {0, 3}};
    /// The deepest safe fall; 0 is no limit.
    int fall = 0;

    friend bool operator==(const Moves&, const Moves&) = default;
};

/// A condition such as `monsters >= 8` that every checked floor in `depth` must meet.
struct Expectation {
    std::string that;
    DepthRange depth;

    friend bool operator==(const Expectation&, const Expectation&) = default;
};

/// `project.json`. Paths are relative to it.
struct Manifest {
    int format = 1;
    std::string name;
    View view = View::isometric;
    std::string catalog = "catalog/entities.txt";
    std::string rooms = "rooms";
    std::string sprites = "sprites";
    std::string blueprints = "blueprints";
    std::string world = "world.json";
    FloorSettings floor;
    DepthCurve depth_curve;
    std::vector<Theme> themes = default_themes();
    std::vector<std::string> play;
    std::vector<std::string> play_world;
    std::vector<Expectation> expect;
    /// The kinds beside the built-in ones; see TileKinds.
    std::vector<TileKind> tiles;
    /// Of a cell, in pixels of the looks' art.
    Size tile_size{16, 16};
    std::string flows = "flows";
    std::string looks = "looks";
    /// Later entries win.
    std::vector<DepthSettings> by_depth;
    Moves moves;

    friend bool operator==(const Manifest&, const Manifest&) = default;
};

/// `floor`, with what the entries of `by_depth` replace at `depth`.
FloorSettings floor_settings_at(const Manifest& manifest, int depth);
/// The theme that `by_depth` gives all rooms at `depth`, if it gives one.
std::optional<int> theme_at(const Manifest& manifest, int depth);
/// The index of the theme that `typed` means, by number or by name in any letter case; -1 for none.
int find_theme(std::span<const Theme> themes, std::string_view typed);

/// Its `places` are JSON pointers.
using ManifestFile = SourceFile<Manifest>;

/// A value out of range is reported and left at its default, so the manifest is always safe to generate from.
ManifestFile read_manifest(std::string path, std::string text);

/// The text of `manifest`, with the unknown keys, key order and line ends of `previous`.
std::string write_manifest(const Manifest& manifest, std::string_view previous = {});

}  // namespace tile2d
