#include "model/world/world_scene.hpp"

#include <cstdint>
#include <tile2d/look/dress.hpp>

#include "model/view/lay_over.hpp"

namespace tile2d::editor {
namespace {

/// Each pixel is the mean of `factor` x `factor` of `image`.
Framebuffer shrunk_by(const Framebuffer& image, int factor) {
    Framebuffer result({image.width() / factor, image.height() / factor});
    for_each_cell(result.bounds(), [&](Point pixel) {
        int red = 0, green = 0, blue = 0;
        for_each_cell({pixel.x * factor, pixel.y * factor, factor, factor}, [&](Point source) {
            red += image[source].r;
            green += image[source].g;
            blue += image[source].b;
        });
        const auto mean = [factor](int sum) { return static_cast<std::uint8_t>(sum / (factor * factor)); };
        result[pixel] = {mean(red), mean(green), mean(blue)};
    });
    return result;
}

}  // namespace

WorldScenePainter::WorldScenePainter(const WorldScene& scene, WorldZoom zoom)
    : scene_(scene),
      zoom_(zoom),
      painter_(scene.generator.world(), scene.project->catalog.value, *scene.sprites, zoom.pixels) {}

Framebuffer WorldScenePainter::paint(Rect area) const {
    const int border = zoom_.pixels == 1 ? 0 : WorldPainter::border;
    const Rect wider{area.x - border, area.y - border, area.width + 2 * border, area.height + 2 * border};
    const WorldRegion region = scene_.generator.generate(scene_.seed, wider, {.passes = scene_.passes});
    Framebuffer image({area.width * zoom_.pixels, area.height * zoom_.pixels});
    const Point corner = Point{-border, -border} * zoom_.pixels;
    painter_.draw_tiles(image, region, corner);
    constexpr int least_pixels_for_art = 4;
    if (scene_.looks && zoom_.pixels >= least_pixels_for_art) {
        const Dressing dressing =
            dress_for_picture(*scene_.looks, scene_.generator, scene_.seed, area, {.passes = scene_.passes});
        lay_over(image, art_plan(dressing, {0, 0, area.width, area.height}, zoom_.pixels));
    }
    painter_.draw_entities(image, region, corner);
    if (zoom_.cells == 1) return image;
    return shrunk_by(image, zoom_.cells);
}

WorldCell inspect_cell(const WorldScene& scene, Point cell) {
    const World& world = scene.generator.world();
    const WorldRegion region = scene.generator.generate(scene.seed, {cell.x, cell.y, 1, 1}, {.passes = scene.passes});
    const TileType* type = world.type(region.at(cell));
    WorldCell found{.tile = type != nullptr ? type->name : std::string(empty_tile_name),
                    .layer_index = region.layer_at(cell)};
    if (found.layer_index) found.layer = world.layers[*found.layer_index].name;
    if (const Structure* structure = region.structure_at(cell)) found.structure = *structure;
    if (!region.entities.empty()) found.entity = region.entities.front().id;
    return found;
}

}  // namespace tile2d::editor
