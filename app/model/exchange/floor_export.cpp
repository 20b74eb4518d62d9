#include "model/exchange/floor_export.hpp"

#include <tile2d/export/floor_json.hpp>
#include <tile2d/export/floor_png.hpp>
#include <tile2d/export/tiled.hpp>

namespace tile2d::editor {

void export_floor(const std::filesystem::path& path, FloorFormat format, const Floor& floor, const Manifest& manifest,
                  const SpriteLibrary& sprites) {
    if (format == FloorFormat::tiled) {
        write_tiled(path, export_tiled(floor, manifest, make_art(manifest, sprites), tileset_image_name(path)));
    } else {
        write_file(path, format == FloorFormat::json ? floor_json(floor) : floor_png(floor, manifest.themes));
    }
}

}  // namespace tile2d::editor
