#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tile2d/content/project.hpp>
#include <tile2d/core/files.hpp>
#include <vector>

namespace tile2d {

enum class LayerRole : std::uint8_t {
    unused,
    /// With any floor layer, cells that no layer fills become wall. Without one they become floor.
    floor,
    wall,
    /// Wins over wall.
    door,
};

struct TiledLayer {
    /// `group/name` inside a group.
    std::string name;
    Location location;
    /// 1 where it has a tile.
    Grid<std::uint8_t> filled;
    /// What each tile is by its own class, properties or collision shape, which wins over the role of the layer.
    Grid<LayerRole> tile_roles;
    /// It counts only when it is given a role.
    bool hidden = false;

    bool has_tile_roles() const;
};

struct TiledObject {
    /// What may name its entity: its name, its class, and the class of its tile. None is empty.
    std::vector<std::string> labels;
    Location location;
    /// Under its middle.
    Point cell;
    Properties properties;
};

/// What a room can take from a map of the Tiled editor, without its art. For all of it, see project_import.hpp.
struct TiledMap {
    std::string path;
    Size size;
    std::vector<TiledLayer> layers;
    std::vector<TiledObject> objects;
    Properties properties;
};

/// The warnings list what a TiledMap cannot hold. `path` only names the file in messages, and the room.
Result<TiledMap> read_tiled_map(const std::string& path, std::string_view text);

/// The same, with the tilesets and templates that it names read from `files`, where the map's own path is `path`.
Result<TiledMap> read_tiled_map(const std::string& path, std::string_view text, const FileSource& files);

/// One for each layer, from names such as `Walls` and `door`. It never guesses `floor`.
std::vector<LayerRole> guess_layer_roles(const TiledMap& map);

/// Always has a value. Objects become spawn points; the warnings list what does not carry over. `roles` has one entry
/// for each layer. `project` gives the ids and themes; with null, ids pass unchecked.
Result<Room> room_from_tiled(const TiledMap& map, const std::vector<LayerRole>& roles, const Project* project);

}  // namespace tile2d
