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

Size Projection::tile_size() const { return {view_ == View::isometric ? 2 * texels : texels, texels}; }

Vec2 Projection::to_pixels(Vec2 position) const {
    if (view_ == View::top_down) return position * texels;
    return Vec2{position.x - position.y, (position.x + position.y) / 2} * texels;
}

Vec2 Projection::to_position(Vec2 pixels) const {
    if (view_ == View::top_down) return pixels * (1.0 / texels);
    return Vec2{pixels.y + pixels.x / 2, pixels.y - pixels.x / 2} * (1.0 / texels);
}

Point Projection::cell_at(Point pixel) const {
    const Point texel = view_ == View::isometric ? isometric_texel(pixel) : pixel;
    return {floor_divide(texel.x, texels), floor_divide(texel.y, texels)};
}

Rect Projection::bounds(Rect cells) const {
    if (view_ == View::top_down)
        return {cells.x * texels, cells.y * texels, cells.width * texels, cells.height * texels};
    const int span = (cells.width + cells.height) * texels;
    return {(cells.x - cells.bottom()) * texels, (cells.x + cells.y) * (texels / 2), span, span / 2};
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
    const double across = 2 * radius * texels * (view_ == View::isometric ? std::numbers::sqrt2 : 1);
    const Point size = pixel::nearest({across, view_ == View::isometric ? across / 2 : across});
    return {size.x, size.y};
}

int Projection::foot_offset() const { return view_ == View::isometric ? 0 : texels / 2; }

int Projection::wall_height() const { return view_ == View::isometric ? 24 : 7; }

int Projection::low_wall_height() const { return view_ == View::isometric ? 5 : 7; }

int Projection::rise(int height) const { return view_ == View::isometric ? height : 0; }

std::span<const Side> Projection::facing_sides() const {
    static constexpr std::array sides{Side::south, Side::east};
    return std::span(sides).first(view_ == View::isometric ? 2 : 1);
}

std::span<const Point> Projection::cells_behind() const {
    static constexpr std::array<Point, 6> steps{{{-1, 0}, {0, -1}, {-1, -1}, {-2, -1}, {-1, -2}, {-2, -2}}};
    return std::span(steps).first(view_ == View::isometric ? steps.size() : 0);
}

std::optional<Texel> Projection::texel_at(Point pixel, int height) const {
    return view_ == View::isometric ? isometric_block_texel(pixel, height) : top_down_block_texel(pixel, height);
}

}  // namespace tile2d
