#pragma once

#include <filesystem>
#include <string>
#include <tile2d/floor/floor.hpp>
#include <tile2d/render/art.hpp>
#include <tile2d/world/region.hpp>

namespace tile2d {

/// A map in the JSON format of the Tiled editor (`.tmj`), and the one image that it refers to.
struct TiledExport {
    /// One line, its "\n" included.
    std::string map;
    /// The file name under which `map` expects the image, beside itself.
    std::string image_name;
    /// PNG bytes.
    std::string image;
};

/// `level.tileset.png` for `maps/level.tmj`.
std::string tileset_image_name(const std::filesystem::path& map_path);

struct Dressing;

/// The art of a map, which then refers to the project's own images.
struct TiledArt {
    const Dressing& dressing;
    /// The project's folder as seen from the map's; see project_as_seen_from().
    std::string project;
};

/// `map_path` is empty for a map that goes to the current folder.
std::string project_as_seen_from(const std::filesystem::path& map_path, const std::filesystem::path& project);

/// In the manifest's view. `art` comes from load_art().
TiledExport export_tiled(const Floor& floor, const Manifest& manifest, const Art& art, std::string image_name);

TiledExport export_tiled(const WorldRegion& region, const World& world, const Catalog& catalog,
                         const SpriteLibrary& sprites, std::string image_name);

/// The same with art. The plain tile layers stay for programs that read them, and are hidden.
TiledExport export_tiled(const Floor& floor, const Manifest& manifest, const Art& art, std::string image_name,
                         const TiledArt& own_art);
TiledExport export_tiled(const WorldRegion& region, const World& world, const Catalog& catalog,
                         const SpriteLibrary& sprites, std::string image_name, const TiledArt& own_art);

/// Writes the map and, beside it, its image. Throws FileError.
void write_tiled(const std::filesystem::path& map_path, const TiledExport& files);

}  // namespace tile2d
