#include <algorithm>
#include <map>
#include <string>
#include <tile2d/render/shapes.hpp>
#include <tile2d/world/picture.hpp>
#include <vector>

#include "world/tile_art.hpp"

namespace tile2d {
namespace {

/// From this scale on, cells show their faces and lit edges.
constexpr int detailed_scale = 4;

/// Clipped to the target.
void lay_face(const Framebuffer& face, bool opaque, Color behind, Point corner, Framebuffer& target) {
    const Rect part = intersection({corner.x, corner.y, face.width(), face.height()}, target.bounds());
    for (int y = part.y; y < part.bottom(); ++y) {
        const Color* from = &face[Point{part.x, y} - corner];
        Color* to = &target[{part.x, y}];
        if (opaque) {
            std::copy_n(from, part.width, to);
        } else {
            std::transform(from, from + part.width, to, [behind](Color color) { return over(color, behind); });
        }
    }
}

/// Cheap, and even enough that no pattern shows.
unsigned face_of(Point cell) {
    const unsigned bits = static_cast<unsigned>(cell.x) * 0x9e3779b1U ^ static_cast<unsigned>(cell.y) * 0x85ebca77U;
    return ((bits ^ bits >> 15U) * 0x2c1b3c6dU) >> 30U;
}

}  // namespace

struct WorldPainter::Art {
    Color sky;
    int horizon = 0;
    std::vector<Color> backgrounds;
    /// By TileId.
    std::vector<TileArt> tiles;
    std::map<std::string, Sprite, std::less<>> figures;
    Sprite unknown_figure;

    /// The sky pales towards the ground.
    Color sky_at(int y) const {
        const auto height = static_cast<int>(std::clamp<std::int64_t>(std::int64_t{y} - horizon + 16, 0, 128));
        return mixed(sky, {236, 240, 232}, 128 - height);
    }

    Color behind(const WorldRegion& region, Point cell) const {
        const auto layer = region.layer_at(cell);
        return layer && *layer < std::ssize(backgrounds) ? backgrounds[*layer] : sky_at(cell.y);
    }

    const TileArt& of(TileId tile) const { return tiles[tile < tiles.size() ? tile : 0]; }

    /// `index` is a place in the region's tiles. What lies outside the region counts as more of the same.
    void light_edges(const WorldRegion& region, Point index, Rect box, Framebuffer& target) const {
        const TileId tile = region.tiles[index];
        const auto open = [&](Side side) { return !of(region.tiles.value_or(index + step(side), tile)).solid; };
        const int rim = std::max(1, box.width / 8);
        if (open(Side::north)) fill_rect(target, {box.x, box.y, box.width, rim}, {255, 250, 225, 70});
        if (open(Side::south)) fill_rect(target, {box.x, box.bottom() - rim, box.width, rim}, {6, 4, 18, 110});
        if (open(Side::west)) fill_rect(target, {box.x, box.y, rim, box.height}, {255, 250, 225, 26});
        if (open(Side::east)) fill_rect(target, {box.right() - rim, box.y, rim, box.height}, {6, 4, 18, 70});
    }
};

WorldPainter::WorldPainter(const World& world, const Catalog& catalog, const SpriteLibrary& sprites, int scale)
    : scale_(scale) {
    Art art{.sky = world.sky, .horizon = world.layers.empty() ? 0 : world.layers.front().top};
    for (const WorldLayer& layer : world.layers) art.backgrounds.push_back(layer.background);
    art.tiles.emplace_back();
    for (const TileType& tile : world.tiles) art.tiles.push_back(tile_art(tile, sprites, scale));
    for (const Entity& entity : catalog.entities) art.figures.emplace(entity.id, figure_art(entity, sprites, scale));
    art.unknown_figure = figure_art({.color = {255, 96, 220}}, sprites, scale);
    art_ = std::make_shared<Art>(std::move(art));
}

void WorldPainter::draw_tiles(Framebuffer& target, const WorldRegion& region, Point at) const {
    const Rect pixels =
        intersection({at.x, at.y, region.area.width * scale_, region.area.height * scale_}, target.bounds());
    if (pixels.empty()) return;
    const Point first{(pixels.x - at.x) / scale_, (pixels.y - at.y) / scale_};
    const Point last{(pixels.right() - 1 - at.x) / scale_, (pixels.bottom() - 1 - at.y) / scale_};
    for_each_cell({first.x, first.y, last.x - first.x + 1, last.y - first.y + 1}, [&](Point index) {
        const TileId tile = region.tiles[index];
        const TileArt& art = art_->of(tile);
        const Point cell{region.area.x + index.x, region.area.bottom() - 1 - index.y};
        const Rect box{at.x + index.x * scale_, at.y + index.y * scale_, scale_, scale_};
        const Color behind = art.opaque ? Color{} : art_->behind(region, cell);
        if (scale_ == 1) {
            target[box.origin()] = art.opaque ? art.color : over(art.color, behind);
        } else if (art.faces.empty()) {
            fill_rect(target, box, behind);
        } else {
            lay_face(art.faces[face_of(cell) % art.faces.size()], art.opaque, behind, box.origin(), target);
            if (scale_ >= detailed_scale && art.solid) art_->light_edges(region, index, box, target);
        }
    });
}

void WorldPainter::draw_entities(Framebuffer& target, const WorldRegion& region, Point at) const {
    for (const WorldEntity& entity : region.entities) {
        const auto found = art_->figures.find(entity.id);
        const Point feet = at + region.index_of(entity.cell) * scale_ + Point{scale_ / 2, scale_};
        blit(target, found == art_->figures.end() ? art_->unknown_figure : found->second, feet);
    }
}

Framebuffer WorldPainter::picture(const WorldRegion& region) const {
    Framebuffer image({region.area.width * scale_, region.area.height * scale_});
    draw_tiles(image, region, {});
    draw_entities(image, region, {});
    return image;
}

}  // namespace tile2d
