#include "model/look/rule_templates.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>

#include "model/look/look_edits.hpp"

namespace tile2d::editor {
namespace {

/// Bit 0 of a neighbour mask is north, and the bits run clockwise.
constexpr std::array<Point, 8> ring{{{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};
constexpr unsigned all_edges = 0x55;

/// The neighbour masks of the 12 by 4 blob layout, row by row. One place is unused.
constexpr std::array<int, 48> blob_masks{16, 20,  84,  80,  213, 92,  116, 87,  28,  125, 124, 112, 17, 21,  85,  81,
                                         29, 127, 253, 113, 31,  119, -1,  245, 1,   5,   69,  65,  23, 223, 247, 209,
                                         95, 255, 221, 241, 0,   4,   68,  64,  117, 71,  197, 93,  7,  199, 215, 193};
/// The filled corners of the 4 by 4 corner layout: 1 north-east, 2 south-east, 4 south-west, 8 north-west.
constexpr std::array<unsigned, 16> corner_masks{4, 3, 14, 6, 10, 7, 15, 13, 1, 9, 11, 12, 0, 2, 5, 8};

class TemplateWriter {
public:
    TemplateWriter(const TemplateUse& use, LookLayer& layer) : use_(use), layer_(layer) {}

    void box() {
        // An inner tile takes whatever the corners and sides before it leave.
        for (const Point place : {Point{0, 0}, {2, 0}, {0, 2}, {2, 2}, {1, 0}, {0, 1}, {2, 1}, {1, 2}, {1, 1}}) {
            add(place, 0,
                (place.y == 0 ? 1U : 0) | (place.x == 2 ? 4U : 0) | (place.y == 2 ? 16U : 0) |
                    (place.x == 0 ? 64U : 0));
        }
    }

    void edges() {
        constexpr std::array<unsigned, 4> across{0, 4, 68, 64};
        constexpr std::array<unsigned, 4> down{16, 17, 1, 0};
        for_each_cell({0, 0, 4, 4}, [&](Point place) {
            const unsigned mask = across.at(place.x) | down.at(place.y);
            add(place, mask, all_edges & ~mask);
        });
    }

    /// A corner is filled when its three neighbours are. The fullest tile that fits wins, so nothing is forbidden.
    void corners() {
        for (int filled = 4; filled >= 0; --filled) {
            for (int index = 0; index < 16; ++index) {
                unsigned mask = 0;
                for (int corner = 0; corner < 4; ++corner) {
                    if ((corner_masks.at(index) >> corner & 1U) != 0) mask |= std::rotl(std::uint8_t{7}, 2 * corner);
                }
                if (std::popcount(corner_masks.at(index)) == filled) add({index % 4, index / 4}, mask, 0);
            }
        }
    }

    void dual() {
        layer_.dual = true;
        constexpr std::array<Point, 4> cells{{{1, 0}, {1, 1}, {0, 1}, {0, 0}}};
        for (int index = 0; index < 16; ++index) {
            if (corner_masks.at(index) == 0) continue;
            LookRule& rule = add({index % 4, index / 4}, 0, 0);
            for (int corner = 0; corner < 4; ++corner)
                rule.pattern[cells.at(corner)] = {use_.what, (corner_masks.at(index) >> corner & 1U) == 0};
        }
    }

    void blob() {
        for (int index = 0; index < std::ssize(blob_masks); ++index) {
            if (blob_masks.at(index) < 0) continue;
            const auto mask = static_cast<std::uint8_t>(blob_masks.at(index));
            // A corner counts only between two edges that are filled.
            const unsigned counted = all_edges | (std::rotl(mask, 1) & std::rotr(mask, 1) & ~all_edges);
            add({index % 12, index / 12}, mask, counted & ~unsigned{mask});
        }
    }

    /// Each quarter of a cell is chosen by the three neighbours at its corner.
    void quarters() {
        const Size half{use_.tileset.tile_size.width / 2, use_.tileset.tile_size.height / 2};
        for_each_cell({0, 0, 2, 2}, [&](Point part) {
            const auto bit = [](Point cell) { return 1U << (std::ranges::find(ring, cell) - ring.begin()); };
            const unsigned beside = bit({2 * part.x, 1});
            const unsigned above = bit({1, 2 * part.y});
            const unsigned diagonal = bit(part * 2);
            const Point inner{2 - part.x, 4 - part.y};
            const Point outer{3 * part.x, 2 + 3 * part.y};
            const auto quarter = [&](Point place, unsigned required, unsigned forbidden) {
                LookRule& rule = add({}, required, forbidden);
                const Point at = use_.origin * 2 + place;
                rule.variants = {single_tile(at.y * 2 * use_.columns + at.x)};
                rule.offset = {part.x * half.width, (part.y - 1) * half.height};
                rule.stop = false;
            };
            quarter(inner, beside | above | diagonal, 0);
            quarter({2 + part.x, part.y}, beside | above, diagonal);
            quarter({inner.x, outer.y}, beside, above);
            quarter({outer.x, inner.y}, above, beside);
            quarter(outer, 0, beside | above);
        });
    }

private:
    LookRule& add(Point place, unsigned required, unsigned forbidden) {
        LookRule rule{.name = fmt::format("{}_{}", layer_.name, layer_.rules.size() + 1),
                      .pattern = Grid<PatternCell>({3, 3})};
        rule.pattern[{1, 1}] = {use_.what};
        for (unsigned bit = 0; bit < ring.size(); ++bit) {
            if (((required | forbidden) >> bit & 1U) != 0)
                rule.pattern[ring.at(bit)] = {use_.what, (forbidden >> bit & 1U) != 0};
        }
        rule.variants = {single_tile((use_.origin.y + place.y) * use_.columns + use_.origin.x + place.x)};
        return layer_.rules.emplace_back(std::move(rule));
    }

    const TemplateUse& use_;
    LookLayer& layer_;
};

}  // namespace

std::span<const TemplateFacts> rule_templates() {
    static constexpr std::array<TemplateFacts, 6> all{
        {{"3×3 box", {3, 3}, "Four corners and four sides round a middle."},
         {"16-tile edge set",
          {4, 4},
          "An upright strip at the left, a level strip at the bottom, a 3×3 box between them, and a lone tile at the "
          "bottom left."},
         {"16-tile corner set",
          {4, 4},
          "The usual 4×4 corner layout: the full tile is the third of the second row, and the empty one is at the "
          "bottom left."},
         {"Dual grid",
          {4, 4},
          "The same 4×4 corner layout, drawn half a cell off, so that single cells look right too."},
         {"47-tile blob",
          {12, 4},
          "Godot's 12×4 layout, called 3×3 minimal there. It starts with the 16 tiles of an edge set."},
         {"RPG Maker A2", {2, 3}, "One 2×3 autotile: a sample and the inner corners, over a 2×2 box."}}};
    return all;
}

std::string template_objection(const TemplateUse& use, Size grid) {
    const Size tiles = rule_templates()[static_cast<int>(use.shape)].tiles;
    if (use.origin.x + tiles.width > grid.width || use.origin.y + tiles.height > grid.height)
        return fmt::format("Its {}×{} tiles do not fit into the image from there.", tiles.width, tiles.height);
    const LookTileset& set = use.tileset;
    if (use.shape == RuleTemplate::quarters &&
        (set.image.empty() || set.spacing != 0 || set.tile_size.width % 2 + set.tile_size.height % 2 != 0))
        return "Its tiles are cut into quarters, so they need one image, an even size and no spacing.";
    return {};
}

void add_template(Look& look, const TemplateUse& use) {
    LookLayer layer{.name = free_layer_name(look, use.what), .tileset = use.tileset.name};
    if (use.shape == RuleTemplate::quarters) {
        const LookTileset& whole = use.tileset;
        layer.tileset += "_quarters";
        if (std::ranges::count(look.tilesets, layer.tileset, &LookTileset::name) == 0) {
            look.tilesets.push_back({.name = layer.tileset,
                                     .image = whole.image,
                                     .tile_size = {whole.tile_size.width / 2, whole.tile_size.height / 2},
                                     .margin = whole.margin,
                                     .columns = 2 * use.columns,
                                     .transparent = whole.transparent});
        }
    }
    constexpr std::array writers{&TemplateWriter::box,  &TemplateWriter::edges, &TemplateWriter::corners,
                                 &TemplateWriter::dual, &TemplateWriter::blob,  &TemplateWriter::quarters};
    TemplateWriter writer(use, layer);
    (writer.*writers.at(static_cast<std::size_t>(use.shape)))();
    look.layers.push_back(std::move(layer));
}

}  // namespace tile2d::editor
