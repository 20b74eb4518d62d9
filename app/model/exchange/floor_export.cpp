#include "model/exchange/floor_export.hpp"

#include <tile2d/content/project_guard.hpp>
#include <tile2d/export/floor_json.hpp>
#include <tile2d/export/floor_png.hpp>
#include <tile2d/look/dress.hpp>
#include <tile2d/render/png.hpp>

namespace tile2d::editor {

TiledExport floor_as_tiled(const Project& project, const Looks& looks, const Floor& floor,
                           const std::filesystem::path& path) {
    const Manifest& manifest = project.manifest.value;
    const Dressing dressing = dress(looks, floor);
    if (dressing.layers.empty()) return export_tiled(floor, manifest, load_art(project), tileset_image_name(path));
    return export_tiled(floor, manifest, load_art(project), tileset_image_name(path),
                        {dressing, project_as_seen_from(path, project.root)});
}

TiledExport region_as_tiled(const Project& project, const WorldGenerator& generator, Seed seed, Rect area,
                            const WorldOptions& options, const std::filesystem::path& path) {
    const WorldRegion region = generator.generate(seed, area, options);
    const Looks looks(project);
    if (!looks.dresses_world())
        return export_tiled(region, generator.world(), project.catalog.value, load_sprites(project),
                            tileset_image_name(path));
    return export_tiled(
        region, generator.world(), project.catalog.value, load_sprites(project), tileset_image_name(path),
        {dress_for_picture(looks, generator, seed, area, options), project_as_seen_from(path, project.root)});
}

void refuse_project_file(const Project& project, const std::filesystem::path& path, bool tiled) {
    if (const auto fault = output_fault(project, path)) throw FileError(*fault);
    const std::string image = tileset_image_name(path);
    if (tiled && output_fault(project, path.parent_path() / to_path(image)))
        throw FileError(image + ", which goes beside it, is a file of the project; choose another name");
}

void export_floor(const std::filesystem::path& path, FloorFormat format, const Floor& floor, const Project& project) {
    refuse_project_file(project, path, format == FloorFormat::tiled);
    const Looks looks(project);
    switch (format) {
        case FloorFormat::tiled:
            return write_tiled(path, floor_as_tiled(project, looks, floor, path));
        case FloorFormat::json:
            return write_file(path, looks.empty() ? floor_json(floor) : floor_json(floor, dress(looks, floor)));
        case FloorFormat::png:
            return write_file(path, floor_png(floor, project.manifest.value.themes));
        case FloorFormat::art:
            return write_file(path, write_png(art_picture(dress(looks, floor))));
    }
}

}  // namespace tile2d::editor
