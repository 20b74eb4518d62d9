#include <algorithm>
#include <tile2d/floor/kind_map.hpp>
#include <tile2d/floor/places.hpp>
#include <tile2d/look/dress.hpp>
#include <tile2d/world/generator.hpp>

#include "look/matcher.hpp"

namespace tile2d {
namespace {

/// The index of `item`, which is put in straight after `after` if it is new.
template <class T, class Same>
int place_after(std::vector<T>& items, int after, T item, Same same) {
    const auto known = std::ranges::find_if(items, [&](const T& other) { return same(other, item); });
    if (known != items.end()) return static_cast<int>(known - items.begin());
    items.insert(items.begin() + (after + 1), std::move(item));
    return after + 1;
}

struct PaintedArt {
    ArtLayer layer;
    bool above = true;
};

class Dresser {
public:
    /// `theme_looks` gives each theme's index in LookTables::looks, or -1.
    Dresser(const Looks& looks, const BareMap& map, std::span<const int> theme_looks, const Projection& projection)
        : looks_(looks),
          tables_(looks.tables()),
          map_(map),
          theme_looks_(theme_looks),
          dressing_{map.kinds.size(), projection, tables_.tilesets} {}

    Dressing dress() {
        dressing_.has_look.reset(dressing_.size);
        for (const PaintedRoom& room : map_.rooms) paint(room);
        run_looks();
        stack_layers();
        for (ArtLayer& layer : dressing_.layers) sort_by_depth(layer);
        return std::move(dressing_);
    }

private:
    /// What was painted on a door that stayed shut, or under a pit that was rolled, would mislead.
    bool is_as_drawn(const Room& room, Point drawn, Point cell) const {
        return map_.kinds.contains(cell) &&
               (room.tiles[drawn] != Tile::wall) == is_walkable(tables_.kinds[map_.kinds[cell]].move);
    }

    void paint(const PaintedRoom& placed) {
        int before = -1;
        for (const PaintedLayer& layer : placed.room->layers) {
            before = place_after(painted_, before, {{layer.name, true, LayerPlace::under, layer.opacity}, layer.above},
                                 [](const PaintedArt& a, const PaintedArt& b) {
                                     return a.layer.name == b.layer.name && a.layer.opacity == b.layer.opacity &&
                                            a.above == b.above;
                                 });
            std::vector<std::uint16_t> tilesets;
            for (const std::string& name : layer.tilesets) {
                const int found = looks_.find_tileset(name, placed.theme);
                tilesets.push_back(static_cast<std::uint16_t>(found < 0 ? tables_.tilesets.size() - 1 : found));
            }
            for_each_cell(intersection(layer.cells.bounds(), placed.room->tiles.bounds()), [&](Point drawn) {
                const PaintedTile tile = layer.cells[drawn];
                const Point cell = placed.origin + posed(drawn, placed.room->tiles.size(), placed.pose);
                if (tile.tile < 0 || tile.tileset >= tilesets.size() || !is_as_drawn(*placed.room, drawn, cell)) return;
                painted_[before].layer.tiles.push_back({cell, posed_offset(layer.offset, placed.pose), tile.tile, -1,
                                                        tilesets[tile.tileset], posed_flips(tile.flips, placed.pose)});
            });
        }
    }

    /// By look: the cells of its themes. The extra column and row go with their neighbours.
    std::vector<BitPlane> cells_of_looks() {
        std::vector<BitPlane> planes(tables_.looks.size());
        const Size size = Matcher::plane_size(dressing_.size);
        for (int y = 0; y < size.height && !map_.themes.cells().empty(); ++y) {
            const std::span<const std::uint8_t> row = map_.themes.row(std::min(y, dressing_.size.height - 1));
            for (int x = 0, end = 0; x < dressing_.size.width; x = end) {
                const int word_end = std::min(dressing_.size.width, (x | 63) + 1);
                for (end = x + 1; end < word_end && row[end] == row[x];) ++end;
                const int look = row[x] < theme_looks_.size() ? theme_looks_[row[x]] : -1;
                if (look < 0) continue;
                if (planes[look].words().empty()) planes[look] = BitPlane(size);
                const std::uint64_t run = ~std::uint64_t{0} >> (64 - (end - x)) << (x & 63);
                planes[look].row(y)[x / 64] |= run;
                if (y < dressing_.size.height) dressing_.has_look.words()[dressing_.has_look.index({x, y})] |= run;
                if (end == dressing_.size.width) planes[look].set({end, y});
            }
        }
        return planes;
    }

    BitPlane open_cells(const CompiledLayer& layer, BitPlane cells) const {
        const Size size = dressing_.size;
        for (int y = 0; y <= size.height && !layer.style.dual; ++y) cells.clear({size.width, y});
        if (!layer.style.dual) std::fill_n(cells.row(size.height), cells.words_per_row(), 0);
        for (const PaintedArt& painted : painted_) {
            if (layer.yields_to != any_painted_layer && layer.yields_to != painted.layer.name) continue;
            for (const ArtTile& tile : painted.layer.tiles) cells.clear(tile.cell);
        }
        for (const PaintedRoom& placed : map_.rooms) {
            if (layer.yields_to != every_painted_room || placed.room->layers.empty()) continue;
            for_each_cell(placed.room->tiles.bounds(), [&](Point drawn) {
                const Point cell = placed.origin + posed(drawn, placed.room->tiles.size(), placed.pose);
                if (symbol_at(*placed.room, drawn) != outside_symbol && is_as_drawn(*placed.room, drawn, cell))
                    cells.clear(cell);
            });
        }
        return cells;
    }

    void run_looks() {
        const std::vector<BitPlane> cells = cells_of_looks();
        for (std::size_t index = 0; index < cells.size(); ++index) {
            if (cells[index].words().empty()) continue;
            Matcher matcher(tables_.looks[index], map_);
            int before = -1;
            for (const CompiledLayer& layer : tables_.looks[index].layers) {
                const LayerStyle& style = layer.style;
                const Point half_cell = dressing_.projection.view() == View::isometric
                                            ? Point{0, tables_.tile_size.height / 2}
                                            : Point{tables_.tile_size.width / 2, tables_.tile_size.height / 2};
                ArtLayer empty{style.name, false, style.place, style.opacity,
                               style.dual ? style.offset - half_cell : style.offset};
                empty.matched.reset(dressing_.size);
                before =
                    place_after(dressing_.layers, before, std::move(empty), [](const ArtLayer& a, const ArtLayer& b) {
                        return a.name == b.name && a.place == b.place && a.opacity == b.opacity && a.offset == b.offset;
                    });
                matcher.run(layer, open_cells(layer, cells[index]), dressing_.layers[before]);
            }
        }
    }

    void stack_layers() {
        std::vector<ArtLayer>& layers = dressing_.layers;
        auto below = std::ptrdiff_t{0};
        for (PaintedArt& painted : painted_) {
            std::ranges::stable_sort(painted.layer.tiles, reads_before, &ArtTile::cell);
            const auto namesake =
                std::ranges::find(layers.rbegin(), layers.rend() - below, painted.layer.name, &ArtLayer::name);
            if (namesake != layers.rend() - below) painted.layer.place = namesake->place;
            const auto at = namesake != layers.rend() - below ? namesake.base()
                            : painted.above                   ? layers.end()
                                                              : layers.begin() + below++;
            layers.insert(at, std::move(painted.layer));
        }
    }

    void sort_by_depth(ArtLayer& layer) const {
        if (dressing_.projection.view() == View::isometric) {
            std::ranges::stable_sort(layer.tiles, {}, [](const ArtTile& tile) {
                return std::pair{tile.cell.x + tile.cell.y, tile.cell.x};
            });
        } else if (layer.place == LayerPlace::among) {
            std::ranges::stable_sort(layer.tiles, {}, [](const ArtTile& tile) { return tile.matched_cell().y; });
        }
    }

    const Looks& looks_;
    const LookTables& tables_;
    const BareMap& map_;
    std::span<const int> theme_looks_;
    Dressing dressing_;
    std::vector<PaintedArt> painted_;
};

/// `keeps(dressing, layer, tile)` is asked once the cells count from the area's own corner.
template <class Keeps>
Dressing dress_region(const Looks& looks, const WorldGenerator& world, Seed seed, Rect area,
                      const WorldOptions& options, int more, Keeps keeps) {
    if (const auto fault = region_fault(area)) throw std::invalid_argument(*fault);
    const LookTables& tables = looks.tables();
    const int margin = tables.world_look < 0 ? 0 : tables.looks[tables.world_look].reach + more;
    const WorldRegion region = world.generate(seed, grown(area, margin), options);
    const BareMap map{
        region.tiles, Grid<std::uint8_t>(region.tiles.size()), {}, seed, 0, {region.area.x, 1 - region.area.bottom()}};
    Dressing dressing =
        Dresser(looks, map, {&tables.world_look, 1}, Projection(View::top_down, tables.tile_size)).dress();
    dressing.size = area.size();
    const auto crop = [&](BitGrid& cells) {
        const BitGrid whole = cells;
        cells.reset(area.size());
        for_each_cell({0, 0, area.width, area.height}, [&](Point cell) {
            if (whole.test(cell + Point{margin, margin})) cells.set(cell);
        });
    };
    crop(dressing.has_look);
    for (ArtLayer& layer : dressing.layers) {
        crop(layer.matched);
        for (ArtTile& tile : layer.tiles) tile.cell = tile.cell - Point{margin, margin};
        std::erase_if(layer.tiles, [&](const ArtTile& tile) { return !keeps(dressing, layer, tile); });
    }
    return dressing;
}

}  // namespace

BareMap bare_map(const Floor& floor) {
    BareMap map{kind_map(floor), tile_map(floor).themes, {}, floor.seed, floor.depth};
    for (const PlacedRoom& placed : floor.rooms)
        map.rooms.push_back({&floor.room_of(placed), placed.area.origin(), placed.pose, theme_of(floor, placed)});
    // A flow's floor grows in any direction, so its rolls count from the start and not from its corner.
    if (floor.flow >= 0) map.origin = Point{} - floor.rooms[floor.start_room].area.origin();
    return map;
}

BareMap bare_map(const Room& room, const TileKinds& kinds, Pose pose) {
    BareMap map{likeliest_kinds(room, kinds), Grid<std::uint8_t>(room.tiles.size()), {{&room, {}, pose, room.theme}}};
    for_each_cell(room.tiles.bounds(), [&](Point cell) {
        map.themes[cell] = symbol_at(room, cell) == outside_symbol ? no_theme : static_cast<std::uint8_t>(room.theme);
    });
    map.kinds = posed(map.kinds, pose);
    map.themes = posed(map.themes, pose);
    return map;
}

Dressing dress(const Looks& looks, const BareMap& map) {
    return Dresser(looks, map, looks.tables().theme_looks, looks.projection()).dress();
}

Dressing dress(const Looks& looks, const Floor& floor) { return dress(looks, bare_map(floor)); }

Dressing dress(const Looks& looks, const WorldGenerator& world, Seed seed, Rect area, const WorldOptions& options) {
    return dress_region(looks, world, seed, area, options, 0,
                        [&](const Dressing&, const ArtLayer&, const ArtTile& tile) {
                            return Rect{0, 0, area.width, area.height}.contains(tile.cell);
                        });
}

Dressing dress_for_picture(const Looks& looks, const WorldGenerator& world, Seed seed, Rect area,
                           const WorldOptions& options) {
    // How many cells away a tall or shifted tile is still looked for.
    constexpr int overhang = 8;
    return dress_region(looks, world, seed, area, options, overhang,
                        [](const Dressing& dressing, const ArtLayer& layer, const ArtTile& tile) {
                            return overlap(dressing.box_of(layer, tile), dressing.bounds());
                        });
}

}  // namespace tile2d
