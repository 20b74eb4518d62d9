#include "import/tiled/tiled_terrains.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <map>
#include <tile2d/core/limits.hpp>

namespace tile2d {
namespace {

/// In the order of a WangId.
constexpr std::array<Point, 8> wang_places{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// A cell has one kind, so a tile that shows two terrains belongs to the one that lies on the other: a wall on a
/// floor, and else the rarer on the commoner.
std::vector<std::int64_t> terrain_heights(const TiledTerrainSet& set, const TiledTileset& tileset,
                                          const Source& source) {
    std::vector<std::int64_t> heights(set.marks.size() + 1);
    for (const auto& [tile, id] : set.tiles) {
        for (const int terrain : id) heights[terrain] -= 1 + (tileset.uses.contains(tile) ? tileset.uses.at(tile) : 0);
    }
    for (std::size_t i = 0; i < set.marks.size(); ++i)
        heights[i + 1] += source.marks[set.marks[i]].guess.empty() ? 0 : std::int64_t{1} << 40U;
    heights[0] = std::numeric_limits<int>::min();
    return heights;
}

/// A bit for each neighbour that must have the terrain. A corner has it only where all the cells round it do.
unsigned neighbours_needed(const WangId& id, int terrain) {
    unsigned needed = 0;
    for (unsigned place = 0; place < id.size(); ++place) {
        if (id[place] != terrain) continue;
        needed |= 1U << place;
        if (place % 2 == 1) needed |= 1U << (place - 1) | 1U << (place + 1) % 8;
    }
    return needed;
}

struct TerrainShape {
    int terrain = 0;
    unsigned needed = 0;
    /// Of tiles with one shape, those on the commonest backdrop are taken.
    std::int64_t backdrop = std::numeric_limits<std::int64_t>::max();
    std::vector<RuleVariant> variants;
};

std::vector<TerrainShape> shapes_of(const TiledTerrainSet& set, const TiledTileset& tileset, Source& source) {
    const std::vector<std::int64_t> heights = terrain_heights(set, tileset, source);
    std::map<std::pair<int, unsigned>, TerrainShape> shapes;
    for (const auto& [tile, id] : set.tiles) {
        const int terrain = std::ranges::max(id, {}, [&](int it) { return std::pair{heights[it], it}; });
        if (terrain == 0) continue;
        if (tileset.signs.contains(tile)) {
            std::vector<int>& sign = source.signs[tileset.signs.at(tile)];
            const auto sort_of = [&](int mark) { return source.marks[mark].sort; };
            if (std::ranges::count(sign, MarkSort::terrain, sort_of) == 0) sign.push_back(set.marks[terrain - 1]);
            std::ranges::sort(sign, {}, sort_of);
        }
        std::int64_t backdrop = 0;
        for (const int other : id) backdrop += other == terrain ? 0 : heights[other];
        const double odds = tileset.tiles.contains(tile) ? tileset.tiles.at(tile).probability : 1;
        if (odds <= 0 || tileset.picture_of(tile).image.empty()) continue;
        const unsigned needed = neighbours_needed(id, terrain);
        TerrainShape& shape = shapes[{terrain, needed}];
        if (backdrop < shape.backdrop) shape = {terrain, needed, backdrop};
        if (backdrop > shape.backdrop || shape.variants.size() == limits::rule_variants) continue;
        shape.variants.push_back(
            single_tile(tile, static_cast<int>(std::clamp<double>(std::round(odds * 100), 1, limits::weight))));
    }
    std::vector<TerrainShape> ordered;
    ordered.reserve(shapes.size());
    for (const auto& [key, shape] : shapes) ordered.push_back(shape);
    // The most demanding go first, so no rule has to forbid anything.
    std::ranges::stable_sort(ordered, {}, [](const TerrainShape& it) {
        return std::pair{it.terrain, -std::popcount(it.needed)};
    });
    return ordered;
}

LookRule terrain_rule(const TerrainShape& shape, const std::string& group) {
    LookRule rule{.set = group, .pattern = Grid<PatternCell>({3, 3}), .edge = group, .variants = shape.variants};
    rule.pattern[{1, 1}].what = group;
    for (unsigned place = 0; place < wang_places.size(); ++place) {
        if ((shape.needed >> place & 1U) != 0) rule.pattern[Point{1, 1} + wang_places[place]].what = group;
    }
    return rule;
}

}  // namespace

void add_terrain_rules(std::deque<TiledTileset>& tilesets, Source& source, LookLayer& layer) {
    NamePool group_names = pattern_words();
    NamePool rule_names;
    std::map<int, std::string> groups;
    std::vector<LookRule> last_resorts;
    for (const TiledTileset& tileset : tilesets) {
        for (const TiledTerrainSet& set : tileset.terrain_sets) {
            for (const TerrainShape& shape : shapes_of(set, tileset, source)) {
                const int mark = set.marks[shape.terrain - 1];
                if (!groups.contains(mark))
                    source.groups[groups[mark] = group_names.take(source.marks[mark].kind_name)] = {mark};
                LookRule rule = terrain_rule(shape, groups[mark]);
                rule.name = rule_names.take(fmt::format("{}_{}", groups[mark], shape.needed));
                rule.tileset = tileset.art.name;
                layer.rules.push_back(rule);
                if (std::popcount(shape.needed) < 8) continue;
                // For a shape that the set has no tile for, such as a strip one cell wide.
                source.marks[mark].picture = tileset.picture_of(shape.variants[0].tiles.cells()[0].tile);
                rule.name = rule_names.take(groups[mark]);
                rule.pattern = Grid<PatternCell>({1, 1}, {groups[mark]});
                last_resorts.push_back(std::move(rule));
            }
        }
    }
    layer.rules.insert(layer.rules.end(), last_resorts.begin(), last_resorts.end());
}

}  // namespace tile2d
