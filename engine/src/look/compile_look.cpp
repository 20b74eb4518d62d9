#include <algorithm>
#include <map>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "content/flip_bits.hpp"
#include "look/look_tables.hpp"

namespace tile2d {
namespace {

/// As drawn first, then flipped across, down and both ways, then the quarter turns of those.
std::vector<Pose> poses_of(const LookRule& rule) {
    std::vector<Pose> poses{{}};
    if (rule.flip_x) poses.push_back({0, true});
    if (rule.flip_y) poses.push_back({2, true});
    if (rule.flip_x && rule.flip_y) poses.push_back({2, false});
    for (std::size_t i = 0, flips = poses.size(); rule.turn && i < flips * 3; ++i) {
        const Pose turned = combined(poses[i / 3], {static_cast<int>(i % 3) + 1, false});
        if (std::ranges::count(poses, turned) == 0) poses.push_back(turned);
    }
    return poses;
}

class LookCompiler {
public:
    LookCompiler(const Lineage& lineage, std::span<const TileKind> kinds, Size cell, LookTables& tables)
        : lineage_(lineage), kinds_(kinds), cell_(cell), tables_(tables) {}

    CompiledLook compile() {
        // The oldest look gives the order of the layers, and each newer one puts its rules first.
        std::vector<bool> enabled;
        for (auto file = lineage_.files().rbegin(); file != lineage_.files().rend(); ++file) {
            for (const LookLayer& layer : (*file)->value.layers) {
                const auto index =
                    std::ranges::find(look_.layers, layer.name, [](const CompiledLayer& it) { return it.style.name; }) -
                    look_.layers.begin();
                if (index == std::ssize(look_.layers)) {
                    look_.layers.push_back(
                        {{layer.name, layer.opacity, layer.offset, layer.place, layer.dual}, layer.yields_to});
                    enabled.push_back(true);
                }
                enabled[index] = layer.enabled;
                add_rules(**file, layer, look_.layers[index]);
            }
        }
        for (auto index = std::ssize(enabled); index-- > 0;) {
            if (!enabled[index]) look_.layers.erase(look_.layers.begin() + index);
        }
        for (const CompiledLayer& layer : look_.layers) look_.reach = std::max(look_.reach, reach_of(layer));
        return std::move(look_);
    }

private:
    static int reach_of(const CompiledLayer& layer) {
        int reserved = 0;
        int widest = 0;
        for (const CompiledRule& rule : layer.rules) {
            int side = 0;
            for (const PosedVariant& variant : rule.forms[0].variants) {
                for (const Point cell : variant.cells) side = std::max({side, std::abs(cell.x), std::abs(cell.y)});
            }
            widest = std::max(widest, side);
            if (rule.options.reserve) reserved += 2 * side * 2 * reserve_rounds;
        }
        return limits::pattern_side / 2 + 1 + widest + reserved;
    }

    void add_rules(const LookFile& file, const LookLayer& layer, CompiledLayer& compiled) {
        std::vector<CompiledRule> rules;
        for (const LookRule& rule : layer.rules) {
            std::optional<CompiledRule> result = rule.enabled ? compile_rule(rule, layer) : std::nullopt;
            if (!result) continue;
            result->source = static_cast<int>(tables_.rules.size());
            tables_.rules.push_back({file.value.name, static_cast<int>(&layer - file.value.layers.data()),
                                     static_cast<int>(&rule - layer.rules.data()), rule.name});
            rules.push_back(std::move(*result));
        }
        compiled.rules.insert(compiled.rules.begin(), rules.begin(), rules.end());
    }

    int tileset_of(const std::string& name) const {
        const Lineage::Tileset found = lineage_.tileset(name);
        return found.tileset == nullptr ? static_cast<int>(tables_.tilesets.size()) - 1
                                        : tables_.tileset_names.at(found.file->value.name).at(found.tileset->name);
    }

    /// Nothing for a pattern that has an unknown word.
    std::optional<std::vector<PlacedTest>> compile_pattern(const LookRule& rule) {
        const LookFile no_groups;
        const LookFiles no_looks;
        const std::optional<KindSet> edge = equal_folded(rule.edge, no_edge_kind)
                                                ? std::nullopt
                                                : kinds_meant(rule.edge, Lineage(no_looks, no_groups), kinds_);
        std::vector<PlacedTest> tests;
        const Point middle{rule.pattern.width() / 2, rule.pattern.height() / 2};
        for (int index = 0; index < std::ssize(rule.pattern.cells()); ++index) {
            const PatternCell& cell = rule.pattern.cells()[index];
            if (cell.what.empty()) continue;
            const std::optional<KindSet> kinds = kinds_meant(cell.what, lineage_, kinds_);
            if (!kinds) return std::nullopt;
            const CellTest test{cell.forbidden ? ~*kinds : *kinds, edge && (*edge & *kinds).any() != cell.forbidden};
            const auto known = std::ranges::find(look_.tests, test) - look_.tests.begin();
            if (known == std::ssize(look_.tests)) look_.tests.push_back(test);
            tests.push_back(
                {Point{index % rule.pattern.width(), index / rule.pattern.width()} - middle, static_cast<int>(known)});
        }
        return tests;
    }

    PosedVariant pose_variant(const LookRule& rule, const RuleVariant& variant, const Atlas& atlas, Pose pose) const {
        PosedVariant result{{}, {{}}};
        const bool in_place = rule.offset == Point{} && rule.jitter_least == Point{} && rule.jitter_most == Point{} &&
                              rule.alpha >= Fixed::whole(1);
        constexpr int whole = Fixed::scale;
        const Point pivot{static_cast<int>(rule.pivot_x.raw) * (variant.tiles.width() - 1),
                          static_cast<int>(rule.pivot_y.raw) * (variant.tiles.height() - 1)};
        for_each_cell(variant.tiles.bounds(), [&](Point at) {
            const RuleTile tile = variant.tiles[at];
            if (tile.tile < 0) return;
            const Point place = posed_offset(at * whole - pivot, pose);
            const Point cell{floor_divide(place.x + whole / 2, whole), floor_divide(place.y + whole / 2, whole)};
            const Point rest = place - cell * whole;
            result.parts.push_back({cell,
                                    {rest.x * cell_.width / whole, rest.y * cell_.height / whole},
                                    tile.tile,
                                    posed_flips(tile.flips, pose)});
            if (cell != Point{}) result.cells.push_back(cell);
            const Size size = atlas.size_of(tile.tile);
            result.opaque = result.opaque || (in_place && atlas.is_opaque(tile.tile) && size.width >= cell_.width &&
                                              size.height >= cell_.height);
        });
        return result;
    }

    std::optional<CompiledRule> compile_rule(const LookRule& rule, const LookLayer& layer) {
        std::vector<Contender> variants;
        std::map<std::uint64_t, int> seen;
        for (std::uint32_t index = 0; index < rule.variants.size(); ++index) {
            // A variant is known by its tiles, so that a new one changes only the cells that it wins.
            Dice key{0};
            for (const RuleTile tile : rule.variants[index].tiles.cells())
                key = key.with(Point{tile.tile, flip_bits(tile.flips)});
            if (rule.variants[index].weight > 0)
                variants.push_back({key.with(seen[key.bits()]++).bits(),
                                    static_cast<std::uint32_t>(rule.variants[index].weight), index});
        }
        const std::optional<std::vector<PlacedTest>> tests = compile_pattern(rule);
        if (variants.empty() || !tests) return std::nullopt;
        CompiledRule compiled{
            rule,
            0,
            hash_text(rule.seed_key()),
            static_cast<std::uint16_t>(tileset_of(rule.tileset.empty() ? layer.tileset : rule.tileset)),
            {},
            Pool(std::move(variants))};
        compiled.options.pattern = {};
        compiled.options.variants.clear();
        for (const Pose pose : poses_of(rule)) {
            RuleForm& form = compiled.forms.emplace_back(RuleForm{pose, *tests});
            // The tiles of a dual layer lie on a corner, so that is what its patterns flip and turn about.
            for (PlacedTest& test : form.tests)
                test.offset = layer.dual ? posed(test.offset + Point{1, 1}, {2, 2}, pose) - Point{1, 1}
                                         : posed_offset(test.offset, pose);
            for (const RuleVariant& variant : rule.variants)
                form.variants.push_back(pose_variant(rule, variant, *tables_.tilesets[compiled.tileset], pose));
        }
        return compiled;
    }

    const Lineage& lineage_;
    std::span<const TileKind> kinds_;
    Size cell_;
    LookTables& tables_;
    CompiledLook look_;
};

}  // namespace

CompiledLook compile_look(const Lineage& lineage, std::span<const TileKind> kinds, Size cell, LookTables& tables) {
    return LookCompiler(lineage, kinds, cell, tables).compile();
}

}  // namespace tile2d
