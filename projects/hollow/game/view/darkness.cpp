#include "view/darkness.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <tile2d/render/shapes.hpp>
#include <tile2d/world/picture.hpp>

namespace hollow {
namespace {

using Light = tile2d::Grid<int>;

constexpr int daylight = 340;
constexpr int lantern_light = 330;
constexpr int lamp_light = 270;
constexpr int least_light = 80;
constexpr std::array<std::string_view, 7> glowing{"lamp", "torch", "crystal", "mushroom", "wisp", "terminal", "Lava"};

/// Blocks along the side of a cell.
constexpr int steps = 4;

int between(int from, int to, int step) { return from + (to - from) * (2 * step + 1) / (2 * steps); }

bool glows(std::string_view name) { return std::ranges::count(glowing, name) > 0; }

/// Two sweeps in opposite directions carry light outwards; a second pair carries it round corners.
void spread(Light& light, const Light& loss) {
    const int count = light.width() * light.height();
    for (const int direction : {1, -1, 1, -1}) {
        for (int index = 0; index < count; ++index) {
            const int place = direction > 0 ? index : count - 1 - index;
            const Point cell{place % light.width(), place / light.width()};
            for (const Point back : {Point{-1, 0}, Point{0, -1}, Point{-1, -1}, Point{1, -1}}) {
                const int cost = back.x != 0 && back.y != 0 ? loss[cell] * 7 / 5 : loss[cell];
                light[cell] = std::max(light[cell], light.value_or(cell + back * direction, 0) - cost);
            }
        }
    }
}

/// Row 0 is the top.
Light light_in(Expedition& expedition, tile2d::Rect area) {
    Terrain& terrain = expedition.terrain;
    Light light(area.size());
    Light loss(area.size());
    const auto index_of = [&](Point cell) { return Point{cell.x - area.x, area.bottom() - 1 - cell.y}; };
    for_each_cell(area, [&](Point cell) {
        const tile2d::WorldRegion& chunk = terrain.chunk_at(cell);
        const tile2d::TileType* type = terrain.world().type(chunk.at(cell));
        loss[index_of(cell)] = type != nullptr && type->solid ? 40 : 17;
        int& level = light[index_of(cell)];
        if (type != nullptr && glows(type->name)) level = lamp_light;
        for (const tile2d::WorldEntity& entity : chunk.entities) {
            if (entity.cell == cell && glows(entity.id)) level = lamp_light;
        }
        if (!chunk.layer_at(cell)) level = daylight;
    });
    const Vec2 lantern = expedition.explorer.middle();
    const Point middle = cell_of(lantern);
    // Lit by distance, so that the light glides with the explorer instead of hopping from cell to cell.
    for_each_cell(intersection({middle.x - 1, middle.y - 1, 3, 3}, area), [&](Point cell) {
        int& level = light[index_of(cell)];
        level = std::max(level,
                         lantern_light - static_cast<int>(loss[index_of(cell)] * distance(lantern, centre_of(cell))));
    });
    spread(light, loss);
    return light;
}

}  // namespace

void draw_darkness(tile2d::Framebuffer& frame, Expedition& expedition, tile2d::Rect area, Point corner) {
    constexpr int cell_pixels = tile2d::world_sprite_scale;
    constexpr int block = cell_pixels / steps;
    const Light light = light_in(expedition, area);
    // Blended between the middles of the cells, in blocks as coarse as the art.
    tile2d::for_each_cell({0, 0, (area.width - 1) * steps, (area.height - 1) * steps}, [&](Point sample) {
        const Point cell{sample.x / steps, sample.y / steps};
        const int level =
            between(between(light[cell], light[cell + Point{1, 0}], sample.x % steps),
                    between(light[cell + Point{0, 1}], light[cell + Point{1, 1}], sample.x % steps), sample.y % steps);
        if (level >= 255) return;
        const Point at = corner + sample * block + Point{cell_pixels / 2, cell_pixels / 2};
        fill_rect(frame, {at.x, at.y, block, block},
                  {4, 5, 12, static_cast<std::uint8_t>(255 - std::max(level, least_light))});
    });
}

}  // namespace hollow
