#include <algorithm>
#include <array>
#include <map>
#include <tile2d/export/floor_json.hpp>
#include <tile2d/export/world_json.hpp>

#include "handles.hpp"

namespace tile2d::c {
namespace {

LevelArt dress_level(const tile2d_level& level) {
    constexpr std::array<const char*, 3> places{"under", "among", "over"};
    const Looks& looks = level.looks->get().looks;
    LevelArt art{level.floor ? dress(looks, *level.floor)
                             : dress(looks, level.world->generator, level.region.seed, level.region.area, {})};
    for (const ArtLayer& layer : art.dressing.layers) {
        std::vector<tile2d_art_tile>& tiles = art.tiles.emplace_back();
        std::vector<tile2d_rect>& boxes = art.boxes.emplace_back();
        for (const ArtTile& tile : layer.tiles) {
            const int flips = (tile.flips.x ? TILE2D_FLIP_X : 0) | (tile.flips.y ? TILE2D_FLIP_Y : 0) |
                              (tile.flips.diagonal ? TILE2D_FLIP_DIAGONAL : 0);
            tiles.push_back(
                {tile.cell.x, tile.cell.y, tile.offset.x, tile.offset.y, tile.tileset, tile.tile, flips, tile.alpha});
            boxes.push_back(as_rect(art.dressing.box_of(layer, tile)));
        }
        art.layers.push_back({layer.name.c_str(), places[static_cast<int>(layer.place)], tiles.data(),
                              layer.opacity.to_double(), static_cast<std::int32_t>(tiles.size()), layer.offset.x,
                              layer.offset.y, layer.painted ? 1 : 0, boxes.data()});
    }
    return art;
}

/// Null for a level with an error, and when memory runs out.
LevelArt* art_of(const tile2d_level* level) noexcept try {
    if (level == nullptr || level->error) return nullptr;
    const std::scoped_lock lock(level->mutex);
    if (!level->art) level->art = dress_level(*level);
    return &*level->art;
} catch (...) {
    return nullptr;
}

const SharedLooks::Loaded* looks_of(const tile2d_project* project) noexcept try {
    return project == nullptr ? nullptr : &project->looks->get();
} catch (...) {
    return nullptr;
}

std::string json_with_art(const tile2d_level& level, const Dressing& dressing) {
    if (level.floor) return floor_json(*level.floor, dressing);
    std::string text;
    WorldJsonWriter writer([&](std::string_view part) { text += part; }, level.region.seed, level.region.area,
                           level.world->generator.world(), &level.world->catalog);
    writer.add(level.region);
    writer.finish(dressing);
    return text;
}

}  // namespace

SharedLooks::Loaded::Loaded(const Project& project) : looks(project), images(looks.tilesets().size()) {
    for (const auto& atlas : looks.tilesets()) {
        const LookTileset& tileset = atlas->tileset();
        std::map<std::string, std::string>& paths = images[tilesets.size()];
        paths[tileset.image] = tileset.image.empty() ? "" : image_path(atlas->look_path(), tileset.image);
        for (const TilePicture& picture : tileset.pictures)
            paths[picture.image] = image_path(atlas->look_path(), picture.image);
        tilesets.push_back({tileset.name.c_str(), paths[tileset.image].c_str(), atlas->tile_size().width,
                            atlas->tile_size().height, tileset.margin, tileset.spacing, atlas->columns(),
                            atlas->count(), tileset.offset.x, tileset.offset.y,
                            tileset.transparent ? static_cast<std::int32_t>(packed(*tileset.transparent)) : -1});
    }
}

const SharedLooks::Loaded& SharedLooks::get() const {
    const std::scoped_lock lock(mutex_);
    return loaded_ ? *loaded_ : loaded_.emplace(project_);
}

}  // namespace tile2d::c

int32_t tile2d_level_art_layer_count(const tile2d_level* level) {
    const tile2d::c::LevelArt* art = tile2d::c::art_of(level);
    return art == nullptr ? 0 : static_cast<int32_t>(art->layers.size());
}

const tile2d_art_layer* tile2d_level_art_layer(const tile2d_level* level, int32_t index) {
    const tile2d::c::LevelArt* art = tile2d::c::art_of(level);
    return art == nullptr ? nullptr : tile2d::c::item_or_null(art->layers, index);
}

const char* tile2d_level_art_json(const tile2d_level* level) try {
    tile2d::c::LevelArt* art = tile2d::c::art_of(level);
    if (art == nullptr) return nullptr;
    const std::scoped_lock lock(level->mutex);
    if (art->json.empty()) (art->json = tile2d::c::json_with_art(*level, art->dressing)).pop_back();
    return art->json.c_str();
} catch (...) {
    return nullptr;
}

int32_t tile2d_project_tileset_count(const tile2d_project* project) {
    const auto* looks = tile2d::c::looks_of(project);
    return looks == nullptr ? 0 : static_cast<int32_t>(looks->tilesets.size());
}

const tile2d_tileset* tile2d_project_tileset(const tile2d_project* project, int32_t index) {
    const auto* looks = tile2d::c::looks_of(project);
    return looks == nullptr ? nullptr : tile2d::c::item_or_null(looks->tilesets, index);
}

int32_t tile2d_project_tile_width(const tile2d_project* project) {
    return project == nullptr ? 0 : projection_of(project->project.manifest.value).tile_size().width;
}

int32_t tile2d_project_tile_height(const tile2d_project* project) {
    return project == nullptr ? 0 : projection_of(project->project.manifest.value).tile_size().height;
}

const char* tile2d_project_tile_image(const tile2d_project* project, int32_t tileset, int32_t tile,
                                      int64_t milliseconds, tile2d_rect* part) {
    if (tile2d_project_tileset(project, tileset) == nullptr) return nullptr;
    const auto& looks = *tile2d::c::looks_of(project);
    const tile2d::Atlas& atlas = *looks.looks.tilesets()[tileset];
    const int frame = atlas.frame_at(tile, milliseconds);
    if (!atlas.has(frame)) return nullptr;
    if (part != nullptr) *part = tile2d::c::as_rect(atlas.source(frame).part);
    const std::vector<tile2d::TilePicture>& pictures = atlas.tileset().pictures;
    const auto picture = std::ranges::find(pictures, frame, &tile2d::TilePicture::tile);
    return looks.images[tileset].at(picture == pictures.end() ? atlas.tileset().image : picture->image).c_str();
}
