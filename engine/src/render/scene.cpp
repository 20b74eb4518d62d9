#include <algorithm>
#include <bitset>
#include <deque>
#include <map>
#include <tile2d/core/random.hpp>
#include <tile2d/render/draw_list.hpp>
#include <tile2d/render/scene.hpp>

#include "render/art_tiles.hpp"
#include "render/figures.hpp"
#include "render/kind_marks.hpp"
#include "render/pixel_math.hpp"
#include "render/resample.hpp"
#include "render/walls.hpp"

namespace tile2d {
namespace {

/// How far a tile may reach above its floor and still be drawn when its floor is out of sight.
constexpr int tallest_tile = 96;
constexpr std::uint8_t see_through_opacity = 96;

/// In rising order of height.
enum class CellForm : std::uint8_t { hidden, open, low_wall, whole_wall };

/// The first variant half the time, so that the others stay details.
const Sprite& variant_for(const std::vector<Sprite>& variants, Point cell) {
    const std::size_t draw = Dice{0}.with(cell).below(2 * variants.size());
    return variants[draw < variants.size() ? draw : 0];
}

BlitStyle painted_in(Color color) { return {.tint = with_alpha(color, 255), .opacity = color.a}; }

/// Draws the art pixels from `corner` on, one to a pixel of the target.
class ScenePainter {
public:
    ScenePainter(Framebuffer& target, Point corner, const TileMap& map, const Scene& scene, const Art& art)
        : target_(target), corner_(corner), map_(map), scene_(scene), art_(art), projection_(art.projection) {
        const Size tile = projection_.tile_size();
        pivots_in_sight_ = {-tile.width, 0, target.width() + 2 * tile.width, target.height() + tallest_tile};
        cells_ = intersection(projection_.cells_under(grown(moved(pivots_in_sight_, corner), tile.height)),
                              map.tiles.bounds());
        find_dressed_cells();
        forms_ = Grid<CellForm>(cells_.size());
        for_each_cell(cells_, [&](Point cell) { forms_[cell - cells_.origin()] = find_form(cell); });
    }

    void paint() {
        clear(target_, scene_.background);
        for_each_cell(cells_, [&](Point cell) { add_cell(cell); });
        if (scene_.dressing != nullptr) add_art();
        for (const CellMark& mark : scene_.marks) add_mark(mark);
        for (const Figure& figure : scene_.figures) add_figure(figure);
        lying_.flush(target_);
        standing_.flush(target_);
        overhead_.flush(target_);
    }

private:
    std::uint8_t light_at(Point cell) const { return scene_.light ? scene_.light->value_or(cell, 0) : full_light; }

    CellForm form_at(Point cell) const { return forms_.value_or(cell - cells_.origin(), CellForm::hidden); }

    /// Null for the built-in kinds.
    const TileKind* own_kind(Point cell) const {
        const std::size_t kind = scene_.kinds == nullptr ? 0 : scene_.kinds->value_or(cell, 0);
        return kind >= TileKinds::built_in && kind < art_.kinds.all().size() ? &art_.kinds.all()[kind] : nullptr;
    }

    bool is_dressed(Point cell) const { return dressed_.value_or(cell - cells_.origin(), 0) != 0; }

    /// The cells in which art takes the place of the base tiles.
    void find_dressed_cells() {
        const Dressing* dressing = scene_.dressing;
        if (dressing == nullptr) return;
        dressed_ = Grid<std::uint8_t>(cells_.size());
        for_each_cell(cells_, [&](Point cell) {
            dressed_[cell - cells_.origin()] = !scene_.fill_bare_cells && dressing->has_look.test(cell) ? 1 : 0;
        });
        for (const ArtLayer& layer : dressing->layers) {
            for (const ArtTile& tile : layer.tiles) {
                if (!cells_.contains(tile.cell) || is_dressed(tile.cell)) continue;
                const bool hides_base = map_.solid(tile.cell) || projection_.view() == View::isometric ||
                                        dressing->tilesets[tile.tileset]->is_opaque(tile.tile);
                if (hides_base) dressed_[tile.cell - cells_.origin()] = 1;
            }
        }
    }

    void add_art() {
        const Dressing& dressing = *scene_.dressing;
        const Point last{dressing.size.width - 1, dressing.size.height - 1};
        for_each_shown_tile(
            dressing, moved(target_.bounds(), corner_), scene_.milliseconds,
            [&](const ArtLayer& layer, const ArtTile& tile, const ShownTile& shown) {
                const Point cell{std::clamp(tile.cell.x, 0, last.x), std::clamp(tile.cell.y, 0, last.y)};
                const BlitStyle style{.light = light_at(cell), .opacity = shown.opacity};
                if (style.light == 0) return;
                if (layer.place == LayerPlace::over) return overhead_.add(0, shown.sprite, shown.at, style);
                const bool tall = shown.sprite.bounds().y < -projection_.tile_size().height;
                if (layer.place == LayerPlace::under && !tall) return blit(target_, shown.sprite, shown.at, style);
                standing_.add(projection_.depth(centre_of(tile.matched_cell())), shown.sprite, shown.at, style);
            });
        if (scene_.grid.a == 0) return;
        for_each_cell(cells_, [&](Point cell) {
            if (is_dressed(cell)) blit(target_, art_.overlays.grid, pivot_of(cell), painted_in(scene_.grid));
        });
    }

    CellForm find_form(Point cell) const {
        if (light_at(cell) == 0) return CellForm::hidden;
        const TileKind* kind = own_kind(cell);
        if (!map_.solid(cell) || is_dressed(cell) || (kind != nullptr && kind->move == Move::hazard))
            return CellForm::open;
        if (scene_.hide_rock && !borders_open_cell(map_, cell)) return CellForm::hidden;
        const auto open = [&](Point by) { return !map_.solid(cell + by); };
        const bool low = scene_.walls == WallStyle::low ||
                         (scene_.walls == WallStyle::cutaway && std::ranges::any_of(projection_.cells_behind(), open));
        return low ? CellForm::low_wall : CellForm::whole_wall;
    }

    bool is_see_through(Point wall) const {
        return std::ranges::any_of(scene_.see_through, [&](Point cell) {
            const Point by = cell - wall;
            // A low wall reaches no further than the cells next to it.
            if (form_at(wall) == CellForm::low_wall && std::min(by.x, by.y) < -1) return false;
            return std::ranges::count(projection_.cells_behind(), by) != 0;
        });
    }

    Point pivot_of(Point cell) const {
        const Rect box = projection_.bounds({cell.x, cell.y, 1, 1});
        return Point{box.x + box.width / 2, box.bottom()} - corner_;
    }

    /// Where an overlay lies on top of a wall whose pivot is at `at`.
    Point top_of(CellForm wall, Point at) const {
        const int height = wall == CellForm::low_wall ? projection_.low_wall_height() : projection_.wall_height();
        return {at.x, at.y - projection_.rise(height)};
    }

    void add_cell(Point cell) {
        const CellForm form = form_at(cell);
        if (form == CellForm::hidden || is_dressed(cell)) return;
        const Point at = pivot_of(cell);
        if (!pivots_in_sight_.contains(at)) return;
        const std::size_t theme = map_.themes.value_or(cell, 0);
        const Tileset& tiles = art_.tilesets[theme < art_.tilesets.size() ? theme : 0];
        if (form == CellForm::open) {
            draw_floor(cell, tiles, at);
        } else {
            add_wall(cell, form, tiles, at);
        }
    }

    void draw_floor(Point cell, const Tileset& tiles, Point at) {
        const Sprite& floor = variant_for(map_.tiles[cell] == Tile::door ? tiles.doors : tiles.floors, cell);
        std::bitset<4> walls;
        for (const Side side : all_sides) walls[static_cast<int>(side)] = form_at(cell + step(side)) > CellForm::open;
        blit(target_, finished_floor(floor, walls), at, {.light = light_at(cell)});
        const TileKind* kind = own_kind(cell);
        if (kind == nullptr) return;
        const Color color = lit(kind->color, light_at(cell));
        const Rect box = moved(projection_.bounds({cell.x, cell.y, 1, 1}), Point{} - corner_);
        if (projection_.view() == View::side && draw_from_the_side(target_, box, kind->move, color)) return;
        blit(target_, art_.overlays.fill, at, painted_in(with_alpha(color, kind->move == Move::hazard ? 245 : 175)));
    }

    /// With the grid, and the shadows of the walls on its sides. Blending each kind once beats blending each tile.
    const Sprite& finished_floor(const Sprite& floor, std::bitset<4> walls) {
        // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the tileset outlives the scene
        if (walls.none() && scene_.grid.a == 0) return floor;
        const auto [entry, is_new] = finished_floors_.try_emplace({&floor, walls.to_ulong()});
        if (!is_new) return entry->second;
        Framebuffer image = to_image(floor);
        const Point pivot = Point{} - floor.bounds().origin();
        for (std::size_t side = 0; side < walls.size(); ++side) {
            if (walls[side]) blit(image, art_.overlays.shadows[side], pivot);
        }
        blit(image, art_.overlays.grid, pivot, painted_in(scene_.grid));
        return entry->second = Sprite(image, pivot);
    }

    void add_wall(Point cell, CellForm form, const Tileset& tiles, Point at) {
        BlitStyle style{.light = light_at(cell)};
        if (const TileKind* kind = own_kind(cell)) style.tint = with_alpha(lit(kind->color, style.light), 150);
        if (is_see_through(cell)) {
            blit(target_, tiles.floors.front(), at, style);
            style.opacity = see_through_opacity;
        }
        const auto hides_side = [&](Side side) {
            return form_at(cell + step(side)) >= form && !is_see_through(cell + step(side));
        };
        const double depth = projection_.depth(centre_of(cell));
        if (std::ranges::all_of(projection_.facing_sides(), hides_side)) {
            const int drop = top_of(form, at).y - top_of(CellForm::whole_wall, at).y;
            const Sprite& top = variant_for(tiles.wall_tops, cell);
            // A top with sides of its own would reach below the floor if it were lowered.
            const bool can_drop = drop == 0 || top.bounds().bottom() + drop <= 0;
            standing_.add(depth, can_drop ? top : variant_for(tiles.low_walls, cell),
                          {at.x, can_drop ? at.y + drop : at.y}, style);
        } else {
            standing_.add(depth, variant_for(form == CellForm::low_wall ? tiles.low_walls : tiles.walls, cell), at,
                          style);
        }
        for (const Side side : all_sides) {
            const Sprite& rim = art_.overlays.rims[static_cast<int>(side)];
            if (rim.runs().empty() || form_at(cell + step(side)) == form) continue;
            standing_.add(depth, rim, top_of(form, at), style);
        }
    }

    void add_mark(const CellMark& mark) {
        const CellForm form = form_at(mark.cell);
        const Point at = pivot_of(mark.cell);
        const auto lay = [&](const Sprite& overlay, Color color) {
            if (color.a == 0) return;
            if (is_dressed(mark.cell)) return overhead_.add(1, overlay, at, painted_in(color));
            if (form <= CellForm::open) return blit(target_, overlay, at, painted_in(color));
            standing_.add(projection_.depth(centre_of(mark.cell)), overlay, top_of(form, at), painted_in(color));
        };
        lay(art_.overlays.fill, mark.fill);
        lay(art_.overlays.border, mark.border);
    }

    void add_figure(const Figure& figure) {
        const std::uint8_t light = light_at(cell_of(figure.position));
        if (light == 0) return;
        const Point at = pixel::nearest(projection_.to_pixels(figure.position)) - corner_;
        const Point foot{at.x, at.y + projection_.foot_offset() - figure.lift};
        BlitStyle style = figure.style;
        style.light = static_cast<std::uint8_t>(style.light * light / full_light);
        const Sprite& sprite =
            figure.sprite ? *figure.sprite : stand_ins_.emplace_back(stand_in_for(figure, projection_));
        if (!figure.flat && projection_.view() != View::side) draw_shadow(target_, figure, projection_, at);
        (figure.flat ? lying_ : standing_).add(projection_.depth(figure.position), sprite, foot, style);
    }

    Framebuffer& target_;
    Point corner_;
    const TileMap& map_;
    const Scene& scene_;
    const Art& art_;
    Projection projection_;
    Rect pivots_in_sight_;
    /// Those that may show, and the form of each.
    Rect cells_;
    Grid<CellForm> forms_;
    DrawList lying_;
    DrawList standing_;
    DrawList overhead_;
    Grid<std::uint8_t> dressed_;
    std::deque<Sprite> stand_ins_;
    std::map<std::pair<const Sprite*, unsigned long>, Sprite> finished_floors_;
};

void give_size(Framebuffer& buffer, Size size) {
    if (buffer.size() != size) buffer = Framebuffer(size);
}

}  // namespace

void SceneRenderer::draw(Framebuffer& target, const TileMap& map, const Scene& scene, const Art& art,
                         const Camera& camera) {
    give_size(target, camera.viewport());
    const Rect pixels = camera.visible_pixels();
    if (camera.zoom() == 1) {
        ScenePainter(target, pixels.origin(), map, scene, art).paint();
    } else if (camera.zoom() == 1.5) {
        const Point first_pair{floor_divide(pixels.x, 2), floor_divide(pixels.y, 2)};
        give_size(unscaled_, {pixels.width + 2, pixels.height + 2});
        ScenePainter(unscaled_, first_pair * 2, map, scene, art).paint();
        enlarge_by_half(target, unscaled_, camera.origin() + first_pair * 3);
    } else if (camera.zoom() > 1) {
        const int scale = static_cast<int>(camera.zoom());
        give_size(unscaled_, pixels.size());
        ScenePainter(unscaled_, pixels.origin(), map, scene, art).paint();
        copy_scaled(target, unscaled_, camera.origin() + pixels.origin() * scale, scale);
    } else {
        // In bands, since the whole unscaled picture is up to 16 times the target.
        constexpr int band = 64;
        const int by = static_cast<int>(1 / camera.zoom());
        give_size(unscaled_, {pixels.width, band * by});
        for (int row = 0; row < target.height(); row += band) {
            ScenePainter(unscaled_, pixels.origin() + Point{0, row * by}, map, scene, art).paint();
            shrink_into(target, row, unscaled_, by);
        }
    }
}

}  // namespace tile2d
