#include <algorithm>
#include <tile2d/core/limits.hpp>
#include <tile2d/floor/kind_map.hpp>
#include <tile2d/render/font.hpp>
#include <tile2d/render/pictures.hpp>
#include <tile2d/render/shading.hpp>
#include <tile2d/render/shapes.hpp>

#include "render/kind_marks.hpp"
#include "render/pixel_math.hpp"
#include "render/walls.hpp"

namespace tile2d {
namespace {

/// The least scale at which marks have shapes and tiles have edges.
constexpr int detailed_scale = 4;
constexpr Color plan_ink{10, 11, 16};
constexpr Color plan_start{96, 232, 132};
constexpr Color plan_exit{255, 208, 72};

struct PlanColors {
    Color wall;
    Color floor;
    Color door;
};

std::vector<PlanColors> plan_colors(std::span<const Theme> themes) {
    if (themes.empty()) return plan_colors(default_themes());
    std::vector<PlanColors> colors;
    for (const Theme& theme : themes) {
        const Color floor = mixed(shaded(theme.tint, 42), {52, 55, 66}, 90);
        colors.push_back({shaded(theme.tint, 94), floor, mixed(floor, {236, 200, 120}, 110)});
    }
    return colors;
}

Rect square_of(Point cell, int scale) { return {cell.x * scale, cell.y * scale, scale, scale}; }

void add_tile_edges(Framebuffer& picture, const TileMap& map, Point cell, const PlanColors& colors, int scale) {
    const Rect square = square_of(cell, scale);
    const int depth = scale / 4;
    if (!map.solid(cell)) {
        const Color seam = shaded(picture[square.origin()], 90);
        fill_rect(picture, {square.x, square.bottom() - 1, scale, 1}, seam);
        fill_rect(picture, {square.right() - 1, square.y, 1, scale}, seam);
    } else if (!map.solid(cell + step(Side::south))) {
        fill_rect(picture, {square.x, square.bottom() - depth, scale, depth}, shaded(colors.wall, 62));
        fill_rect(picture, {square.x, square.bottom(), scale, (depth + 1) / 2}, with_alpha(plan_ink, 80));
    }
}

Framebuffer plan_of(const TileMap& map, std::span<const Theme> themes, int scale) {
    const std::vector<PlanColors> by_theme = plan_colors(themes);
    const auto colors_at = [&](Point cell) -> const PlanColors& {
        return by_theme[map.themes[cell] < by_theme.size() ? map.themes[cell] : 0];
    };
    Framebuffer cells(map.tiles.size(), picture_background);
    for_each_cell(cells.bounds(), [&](Point cell) {
        if (!map.solid(cell)) {
            cells[cell] = map.tiles[cell] == Tile::door ? colors_at(cell).door : colors_at(cell).floor;
        } else if (borders_open_cell(map, cell)) {
            cells[cell] = colors_at(cell).wall;
        }
    });
    if (scale == 1) return cells;
    Framebuffer picture({cells.width() * scale, cells.height() * scale});
    copy_scaled(picture, cells, {}, scale);
    if (scale >= detailed_scale) {
        for_each_cell(cells.bounds(), [&](Point cell) { add_tile_edges(picture, map, cell, colors_at(cell), scale); });
    }
    return picture;
}

void color_own_kinds(Framebuffer& picture, const Grid<KindIndex>& map, const Manifest& manifest,
                     std::span<const Theme> themes, int scale) {
    const Color floor = plan_colors(themes).front().floor;
    for_each_cell(map.bounds(), [&](Point cell) {
        if (map[cell] < TileKinds::built_in) return;
        const TileKind& kind = manifest.tiles[map[cell] - TileKinds::built_in];
        const Rect square = square_of(cell, scale);
        if (manifest.view == View::side && scale >= detailed_scale) {
            if (kind.move == Move::hazard) fill_rect(picture, square, floor);
            if (draw_from_the_side(picture, square, kind.move, kind.color)) return;
        }
        fill_rect(picture, square, with_alpha(kind.color, is_walkable(kind.move) && !kind.door ? 170 : 255));
    });
}

/// Bright enough to stand out from any floor.
Color mark_color(Color color) {
    const int brightest = std::max({color.r, color.g, color.b, std::uint8_t{1}});
    const auto raise = [&](int channel) {
        return static_cast<std::uint8_t>(channel * std::max(brightest, 200) / brightest);
    };
    return {raise(color.r), raise(color.g), raise(color.b)};
}

/// Monsters are discs, loot diamonds and props squares.
void mark_entity(Framebuffer& picture, const Entity& entity, Rect cells, int scale) {
    const Rect square{cells.x * scale, cells.y * scale, cells.width * scale, cells.height * scale};
    if (entity.entity_class == EntityClass::marker) {
        if (scale >= detailed_scale) draw_rect(picture, square, with_alpha(mark_color(entity.color), 110));
        return;
    }
    const bool prop = entity.entity_class == EntityClass::prop;
    const Color color = prop ? with_alpha(entity.color, 200) : mark_color(entity.color);
    if (scale < detailed_scale) return fill_rect(picture, square, prop ? with_alpha(color, 110) : color);
    if (prop) return fill_rect(picture, grown(square, -(scale + 1) / 4), color);
    const auto shape = entity.entity_class == EntityClass::monster ? fill_ellipse : fill_diamond;
    const int excess = static_cast<int>(scale * (std::clamp(entity.radius.to_double(), 0.35, 1.0) - 0.35));
    const Rect body = grown(square, excess - scale / 8);
    shape(picture, grown(body, 1 + scale / 20), plan_ink);
    shape(picture, body, color);
}

void mark_gate(Framebuffer& picture, Color color, Point cell, int scale) {
    const Rect square = square_of(cell, scale);
    fill_rect(picture, square, color);
    if (scale < detailed_scale) return;
    const int bar = std::max(1, scale / 6);
    for (const int x : {square.x + scale / 4 - bar / 2, square.x + scale * 3 / 4 - bar / 2}) {
        fill_rect(picture, {x, square.y + bar, bar, scale - 2 * bar}, shaded(color, 40));
    }
}

/// A plate larger than its cell, with a letter where one fits.
void mark_place(Framebuffer& picture, std::string_view letter, Color color, Point cell, int scale) {
    const Rect plate = grown(square_of(cell, scale), (scale + 2) / 3);
    if (scale < detailed_scale) return fill_rect(picture, plate, color);
    fill_ellipse(picture, grown(plate, 1 + scale / 20), plan_ink);
    fill_ellipse(picture, plate, color);
    const int size = std::max(1, plate.height / 8);
    const Size text = text_size(letter, size);
    const Point corner{plate.x + (plate.width - text.width) / 2, plate.y + (plate.height - text.height) / 2};
    draw_text(picture, corner, letter, plan_ink, size);
}

}  // namespace

void mark_floor(Framebuffer& picture, const Floor& floor, int scale, Point corner) {
    for (const PlacedEntity& placed : floor.entities) {
        const Entity& entity = floor.entity_of(placed);
        if (placed.source == EntitySource::lock) {
            mark_gate(picture, mark_color(entity.color), placed.cell - corner, scale);
        } else if (placed.source != EntitySource::key) {
            mark_entity(picture, entity, moved(placed.area(), Point{} - corner), scale);
        }
    }
    // A room on its own has neither.
    if (floor.content.on_grid() || floor.flow >= 0) {
        mark_place(picture, "S", plan_start, floor.start - corner, scale);
        mark_place(picture, "E", plan_exit, floor.exit - corner, scale);
    }
    for (const PlacedEntity& placed : floor.entities) {
        if (placed.source == EntitySource::key)
            mark_place(picture, "K", mark_color(floor.entity_of(placed).color), placed.cell - corner, scale);
    }
}

Framebuffer floor_picture(const Floor& floor, std::span<const Theme> themes, int scale) {
    Framebuffer picture = plan_of(tile_map(floor), themes, scale);
    if (!floor.content.manifest().tiles.empty())
        color_own_kinds(picture, kind_map(floor), floor.content.manifest(), themes, scale);
    mark_floor(picture, floor, scale);
    return picture;
}

Framebuffer room_picture_with_kinds(const Room& room, const Catalog& catalog, const Manifest& manifest, int scale) {
    const TileMap map{room.tiles, Grid<std::uint8_t>(room.tiles.size(), static_cast<std::uint8_t>(room.theme))};
    Framebuffer picture = plan_of(map, manifest.themes, scale);
    if (!room.symbols.cells().empty())
        color_own_kinds(picture, likeliest_kinds(room, TileKinds(manifest.tiles)), manifest, manifest.themes, scale);
    const Entity unknown{.entity_class = EntityClass::monster};
    for (const SpawnPoint& point : room.spawns) {
        if (point.table.empty() || !room.tiles.contains(point.cell)) continue;
        const Entity* likeliest = catalog.find(std::ranges::max_element(point.table, {}, &SpawnEntry::weight)->id);
        mark_entity(picture, likeliest != nullptr ? *likeliest : unknown, area_of(point), scale);
    }
    return picture;
}

Framebuffer room_picture(const Room& room, const Catalog& catalog, std::span<const Theme> themes, int scale) {
    return room_picture_with_kinds(room, catalog, Manifest{.themes = {themes.begin(), themes.end()}}, scale);
}

int picture_scale(Size cells, int wanted) {
    return std::max(1, std::min(wanted, limits::image_side / std::max({cells.width, cells.height, 1})));
}

}  // namespace tile2d
