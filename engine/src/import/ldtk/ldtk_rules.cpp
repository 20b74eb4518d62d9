#include "import/ldtk/ldtk_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tile2d/core/limits.hpp>

namespace tile2d {
namespace {

Fixed share_of(const JsonField& field, double otherwise) {
    return Fixed::nearest(std::clamp(number_of(field, otherwise), 0.0, 1.0));
}

void read_ldtk_pattern(const JsonField& field, const LdtkLayer& values, LookRule& rule) {
    const int side = whole_of(field["size"].required(), 1, limits::pattern_side, 1);
    const std::vector<JsonField> cells = field["pattern"].items(limits::pattern_side * limits::pattern_side);
    if (side % 2 == 0 || std::ssize(cells) != side * side) {
        field["pattern"].error("bad-value", fmt::format("{} must be a square with an odd side of {}; save the project "
                                                        "again in LDtk",
                                                        field["pattern"].name(), side));
        return;
    }
    rule.pattern = Grid<PatternCell>({side, side});
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const int word = whole_of(cells[i], -LdtkDefinitions::any_value, LdtkDefinitions::any_value);
        if (const auto group = values.groups.find(std::abs(word)); group != values.groups.end()) {
            rule.pattern.cells()[i] = {group->second, word < 0};
        } else if (word > 0) {
            // It asks for a value that no longer exists.
            rule.pattern.cells()[i] = {"any", true};
        } else if (word < 0) {
            // Any cell will do, but it still has to be on the map.
            rule.pattern.cells()[i] = {"any"};
        }
    }
    const int beyond = whole_of(field["outOfBoundsValue"], 0, 999, -1);
    rule.edge = beyond < 0                       ? std::string(no_edge_kind)
                : values.groups.contains(beyond) ? values.groups.at(beyond)
                                                 : "floor";
}

/// The tiles keep the places that they have in their tileset.
RuleVariant stamp_of(const JsonField& ids, int columns) {
    std::vector<int> tiles;
    Rect box;
    for (const JsonField& id : ids.items(limits::stamp_side * limits::stamp_side)) {
        const int tile = tiles.emplace_back(whole_of(id, 0, limits::tile_index));
        const Rect one{tile % columns, tile / columns, 1, 1};
        box = box.empty() ? one : hull(box, one);
    }
    if (std::max(box.width, box.height) > limits::stamp_side) {
        ids.error("too-many", fmt::format("the stamp is {}x{} tiles, and the limit is {} a side; split it in LDtk",
                                          box.width, box.height, limits::stamp_side));
        return {};
    }
    RuleVariant variant{Grid<RuleTile>(box.size())};
    for (const int tile : tiles) variant.tiles[Point{tile % columns, tile / columns} - box.origin()].tile = tile;
    return variant;
}

void read_ldtk_variants(const JsonField& field, int columns, LookRule& rule) {
    for (const JsonField& ids : field["tileRectsIds"].items(limits::rule_variants))
        rule.variants.push_back(stamp_of(ids, columns));
    // Before LDtk 1.5 a rule had one list, of a stamp's tiles or of single ones.
    if (!field["tileRectsIds"] && text_of(field["tileMode"]) == "Stamp") {
        rule.variants.push_back(stamp_of(field["tileIds"], columns));
    } else if (!field["tileRectsIds"]) {
        for (const JsonField& id : field["tileIds"].items(limits::rule_variants))
            rule.variants.push_back(single_tile(whole_of(id, 0, limits::tile_index)));
    }
    std::erase_if(rule.variants, [](const RuleVariant& variant) { return variant.tiles.cells().empty(); });
}

void read_ldtk_masks(const JsonField& field, LookRule& rule) {
    const auto cells = [&](const char* key, int least) {
        return whole_of(field[key], least, limits::room_side, least);
    };
    rule.chance = share_of(field["chance"], 1);
    rule.modulo = {cells("xModulo", 1), cells("yModulo", 1)};
    const std::string checker = text_of(field["checker"]);
    rule.checker = checker == "Horizontal" ? Checker::horizontal
                   : checker == "Vertical" ? Checker::vertical
                                           : Checker::none;
    // LDtk ignores the offset along the axis that a checker shifts.
    rule.phase = {rule.checker == Checker::horizontal ? 0 : cells("xOffset", 0),
                  rule.checker == Checker::vertical ? 0 : cells("yOffset", 0)};
    if (!flag_of(field["perlinActive"])) return;
    rule.noise = {std::max(Fixed{1}, share_of(field["perlinScale"], 0.2)),
                  static_cast<int>(std::clamp<double>(number_of(field["perlinOctaves"], 2), 1, limits::noise_octaves)),
                  static_cast<int>(std::abs(number_of(field["perlinSeed"])))};
}

}  // namespace

std::vector<LookRule> read_ldtk_rules(const JsonField& group, const LdtkLayer& layer, const LdtkLayer& values,
                                      const LookTileset& tileset) {
    std::vector<LookRule> rules;
    for (const JsonField& field : group["rules"].items(limits::look_rules)) {
        const auto pixels = [&](const char* key) {
            return whole_of(field[key], -limits::tile_offset, limits::tile_offset);
        };
        LookRule rule{.name = fmt::format("rule_{}", uid_of(field["uid"].required())),
                      .set = text_of(group["name"]),
                      .enabled = flag_of(field["active"], true),
                      .flip_x = flag_of(field["flipX"]),
                      .flip_y = flag_of(field["flipY"]),
                      .offset = {pixels("tileXOffset"), pixels("tileYOffset")},
                      .jitter_least = {pixels("tileRandomXMin"), pixels("tileRandomYMin")},
                      .jitter_most = {pixels("tileRandomXMax"), pixels("tileRandomYMax")},
                      .alpha = share_of(field["alpha"], 1),
                      .stop = flag_of(field["breakOnMatch"], true)};
        rule.jitter_most = {std::max(rule.jitter_least.x, rule.jitter_most.x),
                            std::max(rule.jitter_least.y, rule.jitter_most.y)};
        if (text_of(field["tileMode"]) == "Stamp") {
            rule.pivot_x = share_of(field["pivotX"], 0);
            rule.pivot_y = share_of(field["pivotY"], 0);
            const auto shift = [&](const char* key) {
                return static_cast<int>(share_of(layer.field[key], 0).to_double() * layer.grid);
            };
            rule.offset = rule.offset + Point{shift("tilePivotX"), shift("tilePivotY")};
        }
        read_ldtk_pattern(field, values, rule);
        read_ldtk_variants(field, std::max(1, tileset.columns), rule);
        read_ldtk_masks(field, rule);
        // One with no tile never matches.
        if (!rule.variants.empty()) rules.push_back(std::move(rule));
    }
    return rules;
}

bool ldtk_group_runs(const JsonField& group, const LdtkLayer& layer, const JsonField& level,
                     const JsonField& instance) {
    const bool active = flag_of(group["active"], true);
    const std::vector<JsonField> wanted = group["requiredBiomeValues"].items(most_source_entries);
    for (const JsonField& field :
         active && !wanted.empty() ? level["fieldInstances"].items(most_source_entries) : std::vector<JsonField>{}) {
        if (uid_of(field["defUid"]) != uid_of(layer.field["biomeFieldUid"])) continue;
        const JsonField value = field["__value"];
        const std::vector<JsonField> biomes =
            value.is(JsonKind::array) ? value.items(most_source_entries) : std::vector{value};
        const auto has = [&](const JsonField& biome) {
            return std::ranges::count(biomes, text_of(biome), spelling_of) > 0;
        };
        return whole_of(group["biomeRequirementMode"], 0, 1) == 1 ? std::ranges::all_of(wanted, has)
                                                                  : std::ranges::any_of(wanted, has);
    }
    return (active && !flag_of(group["isOptional"])) ||
           std::ranges::count(instance["optionalRules"].items(most_source_entries), uid_of(group["uid"]), uid_of) > 0;
}

}  // namespace tile2d
