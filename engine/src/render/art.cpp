#include <algorithm>
#include <tile2d/render/art.hpp>

#include "render/tilesets.hpp"

namespace tile2d {
namespace {

constexpr Color overlay_white{255, 255, 255};

int texels_from(Side side, Point texel) {
    constexpr int last = Projection::texels - 1;
    return std::array{texel.y, last - texel.x, last - texel.y, texel.x}[static_cast<int>(side)];
}

/// `color` along `sides`, with each of `alphas` in turn for a texel further in.
Sprite edge_overlay(const Projection& projection, std::initializer_list<Side> sides, Color color,
                    const std::vector<int>& alphas) {
    return paint_block(projection, 0, [&](Texel texel, Point /*pixel*/) {
        int distance = Projection::texels;
        for (const Side side : sides) distance = std::min(distance, texels_from(side, texel.at));

        return distance < std::ssize(alphas) ? with_alpha(color, alphas[distance]) : transparent;
    });
}

TileOverlays make_overlays(const Projection& projection) {
    TileOverlays overlays;
    for (const Side side : all_sides) {
        const auto facing = projection.facing_sides();
        // The shade shows where the wall's side does, and a side has a lip of its own instead of a rim.
        const bool wall_side_shows = std::ranges::count(facing, opposite(side)) != 0;
        const bool has_lip = std::ranges::count(facing, side) != 0;
        const std::vector<int> shade = wall_side_shows ? std::vector{110, 76, 48, 22} : std::vector{70};
        overlays.shadows[static_cast<int>(side)] = edge_overlay(projection, {side}, {6, 6, 20}, shade);
        if (!has_lip) overlays.rims[static_cast<int>(side)] = edge_overlay(projection, {side}, {255, 250, 232}, {56});
    }
    overlays.fill = edge_overlay(projection, {Side::north}, overlay_white, std::vector(Projection::texels, 255));
    overlays.border =
        edge_overlay(projection, {Side::north, Side::east, Side::south, Side::west}, overlay_white, {255});
    overlays.grid = edge_overlay(projection, {Side::north, Side::west}, overlay_white, {255});
    return overlays;
}

}  // namespace

Art make_art(const Manifest& manifest, SpriteLibrary sprites) {
    const Projection projection = projection_of(manifest);
    Art art{.projection = projection,
            .overlays = make_overlays(projection),
            .sprites = std::move(sprites),
            .kinds = TileKinds(manifest.tiles)};
    for (const Theme& theme : manifest.themes.empty() ? default_themes() : manifest.themes) {
        art.tilesets.push_back(make_tileset(projection, theme.tint, art.sprites.sheet(theme.tileset)));
    }
    return art;
}

Art load_art(const Project& project) { return make_art(project.manifest.value, load_sprites(project)); }

}  // namespace tile2d
