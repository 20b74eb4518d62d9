#include "view/picture.hpp"

#include <fmt/core.h>

#include <cmath>
#include <tile2d/render/shapes.hpp>
#include <utility>

#include "view/darkness.hpp"
#include "view/label.hpp"

namespace hollow {
namespace {

using tile2d::Color;
using tile2d::Framebuffer;

constexpr int cell_size = tile2d::world_sprite_scale;
constexpr Point screen_middle{screen_size.width / 2, screen_size.height / 2};

void draw_readouts(Framebuffer& frame, Expedition& expedition) {
    const Point cell = cell_of(expedition.explorer.position);
    const tile2d::WorldRegion& chunk = expedition.terrain.chunk_at(cell);
    const std::optional<int> layer = chunk.layer_at(cell);
    std::string place = layer ? expedition.terrain.world().layers[*layer].name : "open air";
    if (const tile2d::Structure* structure = chunk.structure_at(cell)) place += ": " + structure->blueprint;
    draw_label(frame, {8, 8}, place, 2);
    draw_label(frame, {8, 24}, fmt::format("SEED {}  AT {},{}", expedition.terrain.seed(), cell.x, cell.y), 1);

    draw_satchel(frame, expedition.satchel);
    draw_label(frame, {8, screen_size.height - 13},
               "A D WALK   SPACE JUMP, SWIM, CLIMB   MOUSE OR X DIG   S DIG DOWN   ESC QUIT", 1);
}

}  // namespace

Picture::Picture(const Expedition& expedition, tile2d::SpriteLibrary sprites)
    : sprites_(std::move(sprites)),
      painter_(expedition.terrain.world(), expedition.catalog, sprites_, cell_size),
      camera_(expedition.explorer.middle()) {}

void Picture::follow(const Explorer& explorer) {
    camera_ = {explorer.middle().x, camera_.y + (explorer.middle().y - camera_.y) * 0.2};
}

// Relative to the camera before it becomes an int: a pixel's place in the world would not fit in one.
Point Picture::pixel_of(Vec2 place) const {
    return screen_middle + Point{static_cast<int>(std::floor(place.x * cell_size) - std::floor(camera_.x * cell_size)),
                                 static_cast<int>(std::floor(camera_.y * cell_size) - std::floor(place.y * cell_size))};
}

Vec2 Picture::place_at(Point pixel) const {
    return camera_ + Vec2{pixel.x - screen_middle.x + 0.5, screen_middle.y - pixel.y - 0.5} * (1.0 / cell_size);
}

Point Picture::corner_of(tile2d::Rect cells) const {
    return pixel_of({static_cast<double>(cells.x), static_cast<double>(cells.bottom())});
}

void Picture::draw(Framebuffer& frame, Expedition& expedition) const {
    // With a margin, for the sprites and lamps just off the screen.
    const Point reach{screen_middle.x / cell_size + 8, screen_middle.y / cell_size + 8};
    const Point low = cell_of(camera_) - reach;
    const tile2d::Rect area{low.x, low.y, 2 * reach.x, 2 * reach.y};

    std::vector<const tile2d::WorldRegion*> chunks;
    const Point first = tile2d::chunk_of(low);
    const Point last = tile2d::chunk_of(low + reach * 2);
    tile2d::for_each_cell({first.x, first.y, last.x - first.x + 1, last.y - first.y + 1}, [&](Point chunk) {
        chunks.push_back(&expedition.terrain.chunk_at(tile2d::chunk_area(chunk).origin()));
    });
    for (const tile2d::WorldRegion* chunk : chunks) painter_.draw_tiles(frame, *chunk, corner_of(chunk->area));
    for (const tile2d::WorldRegion* chunk : chunks) painter_.draw_entities(frame, *chunk, corner_of(chunk->area));

    draw_explorer(frame, expedition);
    draw_darkness(frame, expedition, area, corner_of(area));
    if (expedition.digging) draw_digging(frame, *expedition.digging);
    draw_readouts(frame, expedition);
}

void Picture::draw_explorer(Framebuffer& frame, const Expedition& expedition) const {
    const Explorer& explorer = expedition.explorer;
    const Point feet = pixel_of(explorer.position);
    const char* animation = !explorer.grounded ? "jump" : explorer.velocity.x != 0 ? "walk" : "idle";
    const std::int64_t milliseconds = std::int64_t{expedition.tick} * 1000 / ticks_per_second;
    if (const tile2d::Sprite* sprite = sprites_.find("explorer", animation, milliseconds)) {
        return blit(frame, *sprite, feet, {.mirrored = explorer.faces_left});
    }
    const Point size = cell_of(body_size * cell_size);
    fill_rect(frame, {feet.x - size.x / 2, feet.y - size.y, size.x, size.y}, {240, 160, 60});
    fill_rect(frame, {feet.x + (explorer.faces_left ? -4 : 0), feet.y - size.y + 3, 5, 4}, {40, 60, 90});
}

void Picture::draw_digging(Framebuffer& frame, const Digging& digging) const {
    const Point corner = corner_of({digging.cell.x, digging.cell.y, 1, 1});
    const Point middle = corner + Point{cell_size / 2, cell_size / 2};
    for (const Point crack : {Point{7, -4}, Point{-6, -7}, Point{-7, 3}, Point{2, 7}, Point{7, 5}}) {
        draw_line(frame, middle,
                  middle + Point{crack.x * digging.ticks / ticks_to_dig, crack.y * digging.ticks / ticks_to_dig},
                  shadow_color);
    }
    draw_rect(frame, {corner.x, corner.y, cell_size, cell_size}, {255, 255, 255, 150});
}

}  // namespace hollow
