#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <tile2d/render/projection.hpp>

#include "render/pixel_math.hpp"

namespace tile2d {
namespace {

constexpr int edge_texels = Projection::texels;

/// The texel of the endless isometric floor under the middle of a pixel, which never lies on a border between two.
constexpr Point isometric_texel(Point pixel) {
    const int across = 2 * pixel.x + 1;
    const int down = 2 * (2 * pixel.y + 1);
    return {floor_divide(down + across, 4), floor_divide(down - across, 4)};
}

std::optional<Texel> isometric_block_texel(Point pixel, int height) {
    if (pixel.x < 0 || pixel.x >= 2 * edge_texels) return std::nullopt;
    const Point top = isometric_texel({pixel.x - edge_texels, pixel.y + height});
    if (Rect{0, 0, edge_texels, edge_texels}.contains(top)) return Texel{Face::top, top};
    const bool south = pixel.x < edge_texels;
    const int from_outside = south ? pixel.x : 2 * edge_texels - 1 - pixel.x;
    const int down = pixel.y + height - (edge_texels + from_outside + 1) / 2;
    if (down < 0 || down >= height) return std::nullopt;
    return Texel{south ? Face::south : Face::east, {pixel.x % edge_texels, down}};
}

/// From above, the south side takes up the lower part of the wall's own cell, so that a wall hides nothing.
std::optional<Texel> top_down_block_texel(Point pixel, int height) {
    if (!Rect{0, 0, edge_texels, edge_texels}.contains(pixel)) return std::nullopt;
    const int down = pixel.y - (edge_texels - height);
    return down < 0 ? Texel{Face::top, pixel} : Texel{Face::south, {pixel.x, down}};
}

}  // namespace

Projection::Projection(View view, Size tile) : view_(view), tile_(tile) {
    if (view == View::isometric && tile.width == tile.height) tile_.width *= 2;
}

Projection projection_of(const Manifest& manifest) { return Projection(manifest.view, manifest.tile_size); }

Vec2 Projection::to_pixels(Vec2 position) const {
    if (view_ != View::isometric) return {position.x * tile_.width, position.y * tile_.height};
    return {(position.x - position.y) * tile_.width / 2, (position.x + position.y) * tile_.height / 2};
}

Vec2 Projection::to_position(Vec2 pixels) const {
    const Vec2 tiles{pixels.x / tile_.width, pixels.y / tile_.height};
    return view_ == View::isometric ? Vec2{tiles.y + tiles.x, tiles.y - tiles.x} : tiles;
}

Point Projection::cell_at(Point pixel) const {
    if (view_ != View::isometric) return {floor_divide(pixel.x, tile_.width), floor_divide(pixel.y, tile_.height)};
    const std::int64_t across = (2 * std::int64_t{pixel.x} + 1) * tile_.height;
    const std::int64_t down = (2 * std::int64_t{pixel.y} + 1) * tile_.width;
    const int whole = 2 * tile_.width * tile_.height;
    return {floor_divide(down + across, whole), floor_divide(down - across, whole)};
}

Rect Projection::bounds(Rect cells) const {
    const auto [width, height] = tile_;
    if (view_ != View::isometric)
        return {cells.x * width, cells.y * height, cells.width * width, cells.height * height};
    const int span = cells.width + cells.height;
    return {floor_divide(std::int64_t{cells.x - cells.bottom()} * width, 2),
            floor_divide(std::int64_t{cells.x + cells.y} * height, 2), span * width / 2, span * height / 2};
}

Rect Projection::cells_under(Rect pixels) const {
    if (pixels.empty()) return {};
    const Point top_left = cell_at(pixels.origin());
    const Point top_right = cell_at({pixels.right() - 1, pixels.y});
    const Point bottom_left = cell_at({pixels.x, pixels.bottom() - 1});
    const Point bottom_right = cell_at({pixels.right() - 1, pixels.bottom() - 1});
    return {top_left.x, top_right.y, bottom_right.x - top_left.x + 1, bottom_left.y - top_right.y + 1};
}

double Projection::depth(Vec2 position) const { return to_pixels(position).y; }

Size Projection::ellipse(double radius) const {
    const double across = radius * (view_ == View::isometric ? std::numbers::sqrt2 : 2);
    const Point size = pixel::nearest({across * tile_.width, across * tile_.height});
    return {size.x, size.y};
}

int Projection::foot_offset() const { return view_ == View::isometric ? 0 : tile_.height / 2; }

int Projection::wall_height() const { return view_ == View::isometric ? 24 : 7; }

int Projection::low_wall_height() const { return view_ == View::isometric ? 5 : 7; }

int Projection::rise(int height) const { return view_ == View::isometric ? height * tile_.height / texels : 0; }

std::span<const Side> Projection::facing_sides() const {
    static constexpr std::array sides{Side::south, Side::east};
    return std::span(sides).first(view_ == View::isometric ? 2 : 1);
}

std::span<const Point> Projection::cells_behind() const {
    static constexpr std::array<Point, 6> steps{{{-1, 0}, {0, -1}, {-1, -1}, {-2, -1}, {-1, -2}, {-2, -2}}};
    return std::span(steps).first(view_ == View::isometric ? steps.size() : 0);
}

std::optional<Texel> Projection::texel_at(Point pixel, int height) const {
    const int across = view_ == View::isometric ? 2 * texels : texels;
    const Point base{floor_divide(std::int64_t{pixel.x} * across, tile_.width),
                     floor_divide(std::int64_t{pixel.y} * texels, tile_.height)};
    return view_ == View::isometric ? isometric_block_texel(base, height) : top_down_block_texel(base, height);
}

}  // namespace tile2d
