#pragma once

#include <cstdint>
#include <filesystem>
#include <tile2d/floor/floor.hpp>
#include <tile2d/render/sprite_library.hpp>

namespace tile2d::editor {

enum class FloorFormat : std::uint8_t { json, png, tiled };

/// Writes what `floor -o` would. Throws FileError.
void export_floor(const std::filesystem::path& path, FloorFormat format, const Floor& floor, const Manifest& manifest,
                  const SpriteLibrary& sprites);

}  // namespace tile2d::editor
