#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tile2d/content/depth_curve.hpp>
#include <tile2d/content/depth_range.hpp>
#include <tile2d/content/source_file.hpp>
#include <tile2d/content/theme.hpp>
#include <tile2d/core/geometry.hpp>
#include <vector>

namespace tile2d {

/// The newest format that this version reads and writes.
inline constexpr int format_version = 1;

enum class View : std::uint8_t { isometric, top_down };

enum class RulePlace : std::uint8_t { any, start, exit, dead_end };

/// `any`, `start`, `exit` or `dead_end`.
std::string_view to_string(RulePlace place);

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

    /// The longest side that leaves a corridor room to pass between two slots.
    constexpr int max_room_side() const { return slot_size - 2 * ((corridor_width + 1) / 2); }

    friend bool operator==(const FloorSettings&, const FloorSettings&) = default;
};

/// A condition such as `monsters >= 8` that every checked floor in `depth` must meet.
struct Expectation {
    std::string that;
    DepthRange depth;

    friend bool operator==(const Expectation&, const Expectation&) = default;
};

/// `project.json`. Paths are relative to it.
struct Manifest {
    int format = format_version;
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

    friend bool operator==(const Manifest&, const Manifest&) = default;
};

/// Its `places` are JSON pointers.
using ManifestFile = SourceFile<Manifest>;

/// A value out of range is reported and left at its default, so the manifest is always safe to generate from.
ManifestFile read_manifest(std::string path, std::string text);

/// The text of `manifest`, with the unknown keys, key order and line ends of `previous`.
std::string write_manifest(const Manifest& manifest, std::string_view previous = {});

}  // namespace tile2d
