#pragma once

#include <cstdint>
#include <filesystem>
#include <tile2d/export/tiled.hpp>
#include <tile2d/floor/floor.hpp>
#include <tile2d/look/looks.hpp>
#include <tile2d/world/generator.hpp>

namespace tile2d::editor {

/// `art` is a PNG of the art alone.
enum class FloorFormat : std::uint8_t { json, png, tiled, art };

/// With the project's own art where it has any. `path` is where the map will lie, or empty.
TiledExport floor_as_tiled(const Project& project, const Looks& looks, const Floor& floor,
                           const std::filesystem::path& path);
TiledExport region_as_tiled(const Project& project, const WorldGenerator& generator, Seed seed, Rect area,
                            const WorldOptions& options, const std::filesystem::path& path);

/// Throws FileError for a path that the project reads, or whose tileset image would be one.
void refuse_project_file(const Project& project, const std::filesystem::path& path, bool tiled = false);

/// Writes what `floor -o` would. Throws FileError.
void export_floor(const std::filesystem::path& path, FloorFormat format, const Floor& floor, const Project& project);

}  // namespace tile2d::editor
