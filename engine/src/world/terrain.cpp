#include "world/terrain.hpp"

#include <algorithm>
#include <span>

namespace tile2d {
namespace {

constexpr int block_side = Terrain::side;
constexpr int block_rows = block_side + 1;
/// Searches may wander far: past this many blocks the caches start afresh.
constexpr std::size_t most_cached_blocks = 256;
/// The ground left under a sea or a flood, so that it never hangs over a cave.
constexpr int seal = 3;

using ColumnRows = std::array<std::int16_t, block_side>;

/// The cells of a block that lie between two edges, in rows of the block.
struct Stratum {
    ColumnRows highest;
    ColumnRows lowest;

    /// The rows that hold any of them.
    Interval rows() const {
        return {std::max<int>(0, *std::ranges::min_element(lowest)),
                std::min<int>(block_rows - 1, *std::ranges::max_element(highest))};
    }
};

/// Exact as far as any cover or margin reaches.
std::int16_t row_in_block(int y, int block_y) {
    return static_cast<std::int16_t>(std::clamp<std::int64_t>(std::int64_t{y} - block_y, -12'000, 12'000));
}

class BlockBuilder {
public:
    BlockBuilder(const WorldPlan& plan, Dice dice, Point origin, const Grid<int>& edges, std::span<TileId> tiles)
        : plan_(plan), dice_(dice), origin_(origin), edges_(edges), tiles_(tiles) {}

    void build() {
        if (plan_.layers.empty()) return;
        if (plan_.sea) pour(*plan_.sea, sky());
        // From the top down, so that a floor sees the finished cell above it.
        for (int layer = 0; layer < static_cast<int>(plan_.layers.size()); ++layer) build_layer(layer);
    }

private:
    void build_layer(int index) {
        const LayerPlan& layer = plan_.layers[index];
        const Stratum whole = stratum(index);
        if (whole.rows().min > whole.rows().max) return;
        replace(whole, [&](TileId) { return layer.fill; });
        for (const FieldPlan& patch : layer.patches) cut(patch, whole);
        lay_cover(layer, whole);
        const Stratum hollow = sealed(index, whole);
        for (const FieldPlan& cave : layer.caves) cut(cave, hollow);
        if (layer.flood) pour(*layer.flood, whole);
        if (layer.floor) lay_floor(*layer.floor, whole);
    }

    Stratum stratum(int layer) const {
        Stratum result;
        for (int x = 0; x < block_side; ++x) {
            result.highest[x] = row_in_block(edges_[{x, layer}], origin_.y);
            result.lowest[x] = row_in_block(edges_[{x, layer + 1}] + 1, origin_.y);
        }
        return result;
    }

    Stratum sky() const {
        Stratum result;
        result.highest.fill(block_rows);
        for (int x = 0; x < block_side; ++x) result.lowest[x] = row_in_block(edges_[{x, 0}] + 1, origin_.y);
        return result;
    }

    Stratum sealed(int layer, Stratum cells) const {
        for (int x = 0; x < block_side; ++x) {
            if (layer == 0 && plan_.sea && edges_[{x, 0}] < plan_.sea->level + seal) cells.highest[x] -= seal;
            if (plan_.layers[layer].flood) cells.lowest[x] += seal;
        }
        return cells;
    }

    /// Written without branches, and with a copy of the row, so that compilers vectorise it.
    template <class Change>
    void replace(const Stratum& cells, Change change) {
        const Interval rows = cells.rows();
        // NOLINTNEXTLINE(bugprone-too-small-loop-variable): rows lie within one block
        for (auto y = static_cast<std::int16_t>(rows.min); y <= rows.max; ++y) {
            std::array<TileId, block_side> row;
            std::copy_n(&tiles_[y * block_side], block_side, row.begin());
            for (int x = 0; x < block_side; ++x) {
                const TileId changed = change(row[x]);
                row[x] = std::min<std::int16_t>(cells.highest[x] - y, y - cells.lowest[x]) >= 0 ? changed : row[x];
            }
            std::ranges::copy(row, &tiles_[y * block_side]);
        }
    }

    void lay_cover(const LayerPlan& layer, const Stratum& whole) {
        Stratum band = whole;
        for (const CoverPlan& cover : layer.cover) {
            for (int x = 0; x < block_side; ++x) {
                band.lowest[x] = std::max<std::int16_t>(whole.lowest[x], band.highest[x] - cover.depth + 1);
            }
            replace(band, [&](TileId) { return cover.tile; });
            for (std::int16_t& highest : band.highest) highest -= cover.depth;
        }
    }

    void cut(const FieldPlan& field, const Stratum& cells) {
        const Interval rows = cells.rows();
        if (rows.min > rows.max) return;
        const Rect area{origin_.x, origin_.y + rows.min, block_side, rows.max - rows.min + 1};
        alignas(64) std::array<std::int16_t, block_side * block_rows> values;
        fill_noise(field.noise, dice_.with(field.key), area, values);
        cut_field(field.cut, values, cells.highest, cells.lowest, rows.min,
                  tiles_.subspan(rows.min * block_side, area.height * block_side));
    }

    void pour(FloodPlan flood, Stratum cells) {
        for (std::int16_t& highest : cells.highest) highest = std::min(highest, row_in_block(flood.level, origin_.y));
        replace(cells, [flood](TileId tile) { return tile == empty_tile ? flood.tile : tile; });
    }

    void lay_floor(TileId floor, const Stratum& cells) {
        const Interval rows = cells.rows();
        for (int y = rows.min; y <= std::min(rows.max, block_side - 1); ++y) {
            TileId* row = &tiles_[y * block_side];
            for (int x = 0; x < block_side; ++x) {
                if (row[x + block_side] != empty_tile || !plan_.solid[row[x]]) continue;
                if (y <= cells.highest[x] && y >= cells.lowest[x]) row[x] = floor;
            }
        }
    }

    const WorldPlan& plan_;
    Dice dice_;
    Point origin_;
    const Grid<int>& edges_;
    std::span<TileId> tiles_;
};

Grid<int> layer_edges(const WorldPlan& plan, Dice dice, int first_x) {
    // The noise reaches this in about one column of a hundred; there the edge runs level.
    constexpr int peak = noise_deviation * 5 / 2;
    const int layers = static_cast<int>(plan.layers.size());
    Grid<int> edges({block_side, layers + 1}, bottomless);
    std::array<std::int16_t, block_side> values;
    for (int index = 0; index < layers; ++index) {
        const LayerPlan& layer = plan.layers[index];
        fill_noise(layer.edge, dice.with(layer.key), {first_x, 0, block_side, 1}, values);
        for (int x = 0; x < block_side; ++x) {
            const int value = std::clamp<int>(values[x], -peak, peak);
            const int y = layer.top + floor_divide(value * layer.relief + peak / 2, peak);
            edges[{x, index}] = index == 0 ? y : std::min(y, edges[{x, index - 1}]);
        }
    }
    return edges;
}

}  // namespace

int Terrain::edge(int layer, int x) { return edges_of(x >> 6)[{x & (side - 1), layer}]; }

const Grid<int>& Terrain::edges_of(int block_x) {
    if (const auto found = edges_.find(block_x); found != edges_.end()) return found->second;
    if (edges_.size() >= most_cached_blocks) edges_.clear();
    return edges_[block_x] = layer_edges(plan_, dice_, block_x * side);
}

void Terrain::look_up(Point block) {
    const std::uint64_t key =
        std::uint64_t{static_cast<std::uint32_t>(block.y)} << 32U | static_cast<std::uint32_t>(block.x);
    if (blocks_.size() >= most_cached_blocks && !blocks_.contains(key)) blocks_.clear();
    const auto [place, added] = blocks_.try_emplace(key);
    if (added) BlockBuilder(plan_, dice_, block * side, edges_of(block.x), place->second).build();
    recent_ = &place->second;
    recent_block_ = block;
}

void Terrain::copy_to(WorldRegion& region) {
    const Rect area = region.area;
    for (int block_y = area.y >> 6; block_y <= (area.bottom() - 1) >> 6; ++block_y) {
        for (int block_x = area.x >> 6; block_x <= (area.right() - 1) >> 6; ++block_x) {
            look_up({block_x, block_y});
            const Rect part = intersection(area, {block_x * side, block_y * side, side, side});
            for (int y = part.y; y < part.bottom(); ++y) {
                const TileId* row = &(*recent_)[(y & (side - 1)) * side + (part.x & (side - 1))];
                std::copy_n(row, part.width, &region.at({part.x, y}));
            }
        }
    }
}

}  // namespace tile2d
