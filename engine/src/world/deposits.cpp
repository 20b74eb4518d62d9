#include "world/deposits.hpp"

#include <algorithm>
#include <array>

namespace tile2d {
namespace {

enum DepositRoll : std::uint8_t {
    deposit_present,
    deposit_x,
    deposit_y,
    deposit_length,
    deposit_heading,
    deposit_step,
    deposit_gap,
    deposit_ragged
};

int roll_below(Dice dice, int count) { return static_cast<int>(dice.below(static_cast<std::uint64_t>(count))); }

/// Calls `visit` with the square that each step of a walk covers. It staggers about a heading that turns slowly, so
/// that it makes a streak and not a knot.
template <class Visit>
void walk_vein(Dice dice, Point cell, int steps, int thickness, Visit visit) {
    constexpr std::array<Point, 8> headings{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    constexpr std::array<int, 4> stagger{0, 0, 1, 7};
    int heading = roll_below(dice.with(deposit_heading), 8);
    const Dice turns = dice.with(deposit_step);
    for (int step = 0; step < steps; ++step) {
        const std::uint64_t bits = turns.with(step).bits();
        const auto two_bits = [bits](unsigned pair) { return static_cast<int>(bits >> (2 * pair) & 3U); };
        // It swells and narrows, and tapers at both ends.
        const int side = std::clamp(std::min({thickness - two_bits(0) % 2, 1 + step, steps - step}), 1, thickness);
        visit(Rect{cell.x - (side - two_bits(1) % 2) / 2, cell.y - (side - two_bits(1) / 2) / 2, side, side});
        if (two_bits(2) == 0) heading = (heading + stagger[two_bits(3)]) % 8;
        Point move = headings[(heading + stagger[two_bits(4)]) % 8];
        // One axis at a time keeps the vein joined side to side.
        if (move.x != 0 && move.y != 0) move = two_bits(5) < 2 ? Point{move.x, 0} : Point{0, move.y};
        cell = cell + move;
    }
}

void lay_vein(const VeinPlan& vein, Point site, Terrain& terrain, bool everywhere, WorldRegion& region) {
    const Vein& shape = vein.shape;
    const Dice dice = terrain.dice().with(vein.key).with(site);
    if (!dice.with(deposit_present).hits(shape.chance)) return;
    const Point start = site * shape.spacing + Point{roll_below(dice.with(deposit_x), shape.spacing),
                                                     roll_below(dice.with(deposit_y), shape.spacing)};
    const int steps = shape.length.min + roll_below(dice.with(deposit_length), shape.length.max - shape.length.min + 1);
    const int reach = steps + shape.thickness;
    if (intersection(region.area, {start.x - reach, start.y - reach, 2 * reach, 2 * reach}).empty()) return;
    if (!terrain.in_layer(vein.layer, start)) return;
    walk_vein(dice, start, steps, shape.thickness, [&](Rect brush) {
        for_each_cell(intersection(brush, region.area), [&](Point cell) {
            TileId& tile = region.at(cell);
            if (everywhere || terrain.plan().solid[tile]) tile = vein.tile;
        });
    });
}

TileId pillar_block(const PillarPlan& pillar, Dice dice, Point cell) {
    for (const ReplacementPlan& replacement : pillar.replace) {
        if (dice.with(replacement.key).with(cell).hits(replacement.chance)) return replacement.tile;
    }
    return pillar.tile;
}

/// Calls `visit` with the dice and the left column of each pillar that touches the columns of `area`.
template <class Visit>
void for_each_pillar(const PillarPlan& pillar, Dice world, Rect area, Visit visit) {
    const Pillar& shape = pillar.shape;
    const int pitch = std::max(shape.spacing, shape.width);
    for (int site = floor_divide(area.x, pitch); site <= floor_divide(area.right() - 1, pitch); ++site) {
        const Dice dice = world.with(pillar.key).with(Point{site, 0});
        if (!dice.with(deposit_present).hits(shape.chance)) continue;
        const int left = site * pitch + roll_below(dice.with(deposit_x), pitch - shape.width + 1);
        if (left < area.right() && left + shape.width > area.x) visit(dice, left);
    }
}

void raise_pillar(const PillarPlan& pillar, Dice dice, int left, Terrain& terrain, WorldRegion& region) {
    const Pillar& shape = pillar.shape;
    const int joint = roll_below(dice.with(deposit_y), shape.gap_height);
    const Rect area = region.area;
    for (int x = std::max(left, area.x); x < std::min(left + shape.width, area.right()); ++x) {
        // Each column breaks at a slightly different height, which leaves ragged stumps.
        const int offset = joint + roll_below(dice.with(deposit_ragged).with(x - left), shape.gap_height / 3 + 1);
        const int top = std::min(terrain.edge(pillar.layer, x), area.bottom() - 1);
        for (int y = std::max(terrain.edge(pillar.layer + 1, x) + 1, area.y); y <= top; ++y) {
            const Point piece{0, floor_divide(y + offset, shape.gap_height)};
            if (dice.with(deposit_gap).with(piece).hits(shape.gap_chance)) continue;
            region.at({x, y}) = pillar_block(pillar, dice, {x - left, y});
        }
    }
}

}  // namespace

void lay_veins(Terrain& terrain, bool everywhere, WorldRegion& region) {
    const Rect area = region.area;
    for (const VeinPlan& vein : terrain.plan().veins) {
        const int reach = vein.shape.length.max + vein.shape.thickness;
        const int spacing = vein.shape.spacing;
        const Interval heights = terrain.plan().reach(vein.layer);
        const int last_row = floor_divide(std::min(area.bottom() + reach, heights.max), spacing);
        const int last_column = floor_divide(area.right() + reach, spacing);
        for (int y = floor_divide(std::max(area.y - reach, heights.min), spacing); y <= last_row; ++y) {
            for (int x = floor_divide(area.x - reach, spacing); x <= last_column; ++x) {
                lay_vein(vein, {x, y}, terrain, everywhere, region);
            }
        }
    }
}

void raise_pillars(Terrain& terrain, WorldRegion& region) {
    for (const PillarPlan& pillar : terrain.plan().pillars) {
        for_each_pillar(pillar, terrain.dice(), region.area,
                        [&](Dice dice, int left) { raise_pillar(pillar, dice, left, terrain, region); });
    }
}

bool meets_pillar(const Terrain& terrain, int layer, Rect area) {
    bool met = false;
    for (const PillarPlan& pillar : terrain.plan().pillars) {
        if (pillar.layer == layer) for_each_pillar(pillar, terrain.dice(), area, [&met](Dice, int) { met = true; });
    }
    return met;
}

}  // namespace tile2d
