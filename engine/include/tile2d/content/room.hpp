#pragma once

#include <span>
#include <string>
#include <string_view>
#include <tile2d/content/depth_range.hpp>
#include <tile2d/content/properties.hpp>
#include <tile2d/content/source_file.hpp>
#include <tile2d/content/theme.hpp>
#include <tile2d/core/fixed.hpp>
#include <tile2d/core/grid.hpp>
#include <tile2d/map/tile.hpp>
#include <vector>

namespace tile2d {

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

    friend bool operator==(const SpawnPoint&, const SpawnPoint&) = default;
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
    Grid<Tile> tiles;
    std::vector<SpawnPoint> spawns;

    /// What the generator hashes.
    const std::string& seed_key() const { return key.empty() ? name : key; }

    friend bool operator==(const Room&, const Room&) = default;
};

using RoomFile = SourceFile<Room>;

/// `themes` lets a theme be typed by name.
RoomFile read_room(std::string path, std::string text, std::span<const Theme> themes = default_themes());

/// The text of `room`, with the comments, unknown keys and line ends of `previous`.
/// Spawn points with an empty table are left out.
std::string write_room(const Room& room, std::string_view previous = {});

/// The same for the file at `path`: a name that `previous` leaves to the file's stem gets no line.
std::string write_room_at(std::string_view path, const Room& room, std::string_view previous);

}  // namespace tile2d
