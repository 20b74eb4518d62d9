#include "render/tilesets.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tile2d {
namespace {

Color pixel_of(const Framebuffer& image, const Sprite& sprite, Point from_pivot) {
    return image.value_or(from_pivot - sprite.bounds().origin(), transparent);
}

/// Takes out the middle of the sides.
Sprite cut_down(const Sprite& wall, const Projection& projection) {
    const int height = projection.low_wall_height();
    const int excess = -wall.bounds().y - projection.tile_size().height - projection.rise(height);
    if (excess <= 0) return wall;
    const Framebuffer image = to_image(wall);
    return paint_block(projection, height, [&](Texel texel, Point pixel) {
        const bool upper = texel.face == Face::top || texel.at.y < wall_lip;
        return pixel_of(image, wall, upper ? pixel - Point{0, excess} : pixel);
    });
}

std::vector<Sprite> tagged_tiles(const SpriteSheet& sheet, std::string_view tag) {
    std::vector<Sprite> tiles;
    if (const Animation* animation = sheet.find(tag)) {
        for (const int frame : animation->frames) tiles.push_back(sheet.frames[frame].sprite);
    }
    return tiles;
}

/// One of the three tiles that stand side by side in a plain image.
Sprite strip_tile(const SpriteFrame& strip, int index) {
    const int width = strip.size.width / 3;
    Framebuffer tile({width, strip.size.height}, transparent);
    blit(tile, strip.sprite, {strip.size.width / 2 - index * width, strip.size.height});
    return {tile, {width / 2, strip.size.height}};
}

Tileset own_tiles(const SpriteSheet& sheet) {
    if (sheet.animations.empty()) {
        const SpriteFrame& strip = sheet.frames.front();
        return {.floors = {strip_tile(strip, 0)}, .doors = {strip_tile(strip, 2)}, .walls = {strip_tile(strip, 1)}};
    }
    return {tagged_tiles(sheet, "floor"), tagged_tiles(sheet, "door"), tagged_tiles(sheet, "wall"),
            tagged_tiles(sheet, "wall_top"), tagged_tiles(sheet, "low_wall")};
}

}  // namespace

Sprite paint_block(const Projection& projection, int height, const std::function<Color(Texel, Point pixel)>& paint) {
    const Size tile = projection.tile_size();
    const int rise = projection.rise(height);
    Framebuffer image({tile.width, tile.height + rise}, transparent);
    const Point pivot{tile.width / 2, image.height()};
    for_each_cell(image.bounds(), [&](Point pixel) {
        if (const auto texel = projection.texel_at(pixel - Point{0, rise}, height)) {
            image[pixel] = paint(*texel, pixel - pivot);
        }
    });
    return {image, pivot};
}

std::optional<std::string> tileset_fault(const SpriteSheet& sheet, const Projection& projection) {
    const Size tile = projection.tile_size();
    const Size size = sheet.frames.front().size;
    if (sheet.animations.empty()) {
        if (size.width == 3 * tile.width && size.height >= tile.height) return std::nullopt;
        return fmt::format(
            "is {}x{} and has no tags; draw floor, wall and door side by side, {} wide in all and at "
            "least {} high, or tag its frames",
            size.width, size.height, 3 * tile.width, tile.height);
    }
    if (sheet.find("floor") == nullptr && sheet.find("wall") == nullptr && sheet.find("door") == nullptr) {
        return "has none of the tags `floor`, `wall` and `door`; tag its frames";
    }
    if (size.width == tile.width) return std::nullopt;
    return fmt::format("has frames {} wide; make them {} wide, as tiles are in this view", size.width, tile.width);
}

Tileset make_tileset(const Projection& projection, Color tint, const SpriteSheet* sheet) {
    Tileset tiles = sheet != nullptr && !tileset_fault(*sheet, projection) ? own_tiles(*sheet) : Tileset{};
    if (tiles.floors.empty() || tiles.doors.empty() || tiles.walls.empty()) {
        Tileset base = base_tileset(projection, tint);
        if (tiles.floors.empty()) tiles.floors = std::move(base.floors);
        if (tiles.doors.empty()) tiles.doors = std::move(base.doors);
        if (tiles.walls.empty()) {
            tiles.walls = std::move(base.walls);
            tiles.wall_tops = std::move(base.wall_tops);
        }
    }
    if (tiles.wall_tops.empty()) tiles.wall_tops = tiles.walls;
    if (tiles.low_walls.empty()) {
        for (const Sprite& wall : tiles.walls) tiles.low_walls.push_back(cut_down(wall, projection));
    }
    return tiles;
}

}  // namespace tile2d
