#include "plain_matcher.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tile2d/content/look_words.hpp>
#include <tile2d/core/files.hpp>
#include <tile2d/look/rule_rolls.hpp>
#include <tile2d/render/png.hpp>

#include "../../../engine/src/core/pool.hpp"

namespace tile2d::test {
namespace {

/// A rule with its words looked up, so that the matcher is plain and not slow on purpose.
struct PlainRule {
    const LookRule& rule;
    Grid<std::optional<KindSet>> pattern;
    std::optional<KindSet> edge;
    std::vector<Pose> poses;
    Pool variants;
};

PlainRule look_up(const LookRule& rule, const Lineage& lineage, const TileKinds& kinds) {
    PlainRule plain{
        rule, Grid<std::optional<KindSet>>(rule.pattern.size()), kinds_meant(rule.edge, lineage, kinds.all()), {{}}};
    for_each_cell(rule.pattern.bounds(), [&](Point cell) {
        if (!rule.pattern[cell].what.empty())
            plain.pattern[cell] = kinds_meant(rule.pattern[cell].what, lineage, kinds.all());
    });
    if (rule.flip_x) plain.poses.push_back({0, true});
    if (rule.flip_y) plain.poses.push_back({2, true});
    if (rule.flip_x && rule.flip_y) plain.poses.push_back({2, false});
    for (const Pose flip : rule.turn ? plain.poses : std::vector<Pose>{}) {
        for (int turns = 1; turns < 4; ++turns) {
            const Pose pose{(flip.turns + turns) % 4, flip.mirrored};
            if (std::ranges::count(plain.poses, pose) == 0) plain.poses.push_back(pose);
        }
    }
    std::vector<Contender> variants;
    std::map<std::uint64_t, int> seen;
    for (const RuleVariant& variant : rule.variants) {
        Dice key{0};
        for (const RuleTile tile : variant.tiles.cells())
            key = key.with(Point{tile.tile, tile.flips.x + 2 * tile.flips.y + 4 * tile.flips.diagonal});
        variants.push_back({key.with(seen[key.bits()]++).bits(), static_cast<std::uint32_t>(variant.weight),
                            static_cast<std::uint32_t>(variants.size())});
    }
    plain.variants = Pool(variants);
    return plain;
}

bool pattern_holds(const PlainRule& plain, const BareMap& map, Point cell, Pose pose) {
    const Point middle{plain.pattern.width() / 2, plain.pattern.height() / 2};
    for (int y = 0; y < plain.pattern.height(); ++y) {
        for (int x = 0; x < plain.pattern.width(); ++x) {
            const std::optional<KindSet>& wanted = plain.pattern[{x, y}];
            if (!wanted) continue;
            const Point there = cell + posed_offset(Point{x, y} - middle, pose);
            if (!map.kinds.contains(there) && !plain.edge) return false;
            const bool is = map.kinds.contains(there) ? (*wanted)[map.kinds[there]] : (*wanted & *plain.edge).any();
            if (is == plain.rule.pattern[{x, y}].forbidden) return false;
        }
    }
    return true;
}

/// Returns whether the tiles close the cell.
bool draw(const PlainRule& plain, const Atlas& atlas, Dice dice, Point cell, Pose pose, std::vector<ArtTile>& tiles) {
    const LookRule& rule = plain.rule;
    const Grid<RuleTile>& stamp = rule.variants[plain.variants.draw(dice.with(art_variant))].tiles;
    const Point span = rule.jitter_most - rule.jitter_least;
    const Point jitter = rule.jitter_least + Point{static_cast<int>(dice.with(art_jitter_x).below(span.x + 1)),
                                                   static_cast<int>(dice.with(art_jitter_y).below(span.y + 1))};
    const Point pivot{rule.pivot_x.raw == 0 ? 0 : stamp.width() - 1, rule.pivot_y.raw == 0 ? 0 : stamp.height() - 1};
    const bool in_place = rule.offset == Point{} && rule.jitter_least == Point{} && rule.jitter_most == Point{} &&
                          rule.alpha == Fixed::whole(1);
    bool closes = rule.stop;
    for_each_cell(stamp.bounds(), [&](Point at) {
        if (stamp[at].tile < 0) return;
        const Point part = posed_offset(at - pivot, pose);
        tiles.push_back({cell + part, posed_offset(rule.offset + jitter, pose), stamp[at].tile, -1, 0,
                         posed_flips(stamp[at].flips, pose),
                         static_cast<std::uint8_t>((rule.alpha.raw * 255 + 5000) / 10000),
                         static_cast<std::int8_t>(part.x), static_cast<std::int8_t>(part.y)});
        closes = closes || (in_place && atlas.is_opaque(stamp[at].tile));
    });
    return closes;
}

}  // namespace

std::vector<std::vector<ArtTile>> match_plainly(const Project& project, const Look& look, const Looks& looks,
                                                const BareMap& map) {
    const TileKinds kinds(project.manifest.value.tiles);
    const Lineage lineage(*project.looks, *project.looks->find(look.name));
    const Dice map_dice = art_dice(map.seed, map.depth);
    std::vector<std::vector<ArtTile>> layers;
    for (const LookLayer& layer : look.layers) {
        Grid<std::uint8_t> closed(map.kinds.size());
        std::vector<std::vector<ArtTile>> by_rule;
        for (const LookRule& rule : layer.rules) {
            const PlainRule plain = look_up(rule, lineage, kinds);
            const Dice rule_dice = map_dice.with(hash_text(rule.seed_key()));
            std::vector<ArtTile>& tiles = by_rule.emplace_back();
            for_each_cell(closed.bounds(), [&](Point cell) {
                const Point place = cell + map.origin;
                if (closed[cell] != 0 || !modulo_holds(rule, place)) return;
                for (const Pose pose : plain.poses) {
                    if (!pattern_holds(plain, map, cell, pose)) continue;
                    if (!rule_dice.with(place).hits(rule.chance) ||
                        (rule.noise && !noise_holds(*rule.noise, map_dice, place)))
                        return;
                    if (draw(plain, *looks.tilesets()[0], rule_dice.with(place), cell, pose, tiles)) closed[cell] = 1;
                    if (rule.stop) return;
                }
            });
        }
        std::vector<ArtTile>& all = layers.emplace_back();
        for (auto tiles = by_rule.rbegin(); tiles != by_rule.rend(); ++tiles)
            all.insert(all.end(), tiles->begin(), tiles->end());
    }
    return layers;
}

Project project_with_look(const std::string& layers, std::map<std::string, std::string> more) {
    Framebuffer image({32, 32});
    for_each_cell(image.bounds(), [&](Point pixel) {
        const int tile = pixel.y / 4 * 8 + pixel.x / 4;
        const bool hole = tile % 2 == 1 && pixel.x % 4 == 3;
        image[pixel] = {static_cast<std::uint8_t>(tile * 4), static_cast<std::uint8_t>(pixel.x % 4 * 60),
                        static_cast<std::uint8_t>(pixel.y % 4 * 60), static_cast<std::uint8_t>(hole ? 0 : 255)};
    });
    more.try_emplace(
        "project.json",
        R"({"format": 2, "view": "top_down", "tile_size": 4, "themes": [{"name": "stone", "look": "stone"}],
        "tiles": [{"name": "water", "symbol": "~"}, {"name": "pit", "symbol": "O", "move": "hazard"}]})");
    more["looks/t.png"] = write_png(image);
    more["looks/stone.look"] = "tileset t image=t.png\ngroup wet water pit\n" + layers;
    return load_project(std::make_shared<MemorySource>(std::move(more)));
}

std::string forty_rules() {
    std::string text;
    int count = 0;
    const auto rule = [&](std::string_view options, const std::string& pattern) {
        text += fmt::format("rule r{} {}\n{}tiles {}\n", count, options, pattern, count);
        ++count;
    };
    text += "layer ground\n";
    for (const char* kind : {"#", "~", "O"}) {
        for (const char* pattern :
             {"| _ !{0} _\n| !{0} {0} !{0}\n| _ !{0} _\n", "| _ !{0} _\n| !{0} {0} !{0}\n| _ {0} _\n",
              "| _ !{0} _\n| !{0} {0} {0}\n| _ !{0} _\n", "| _ !{0} _\n| !{0} {0} {0}\n| _ {0} _\n",
              "| _ !{0} _\n| {0} {0} {0}\n| _ {0} _\n", "| _ {0} _\n| !{0} {0} {0}\n| _ {0} _\n",
              "| !{0} {0} !{0}\n| {0} {0} {0}\n| _ {0} _\n", "| !{0} {0} _\n| {0} {0} _\n| _ _ _\n"}) {
            rule("flip=xy", fmt::format(fmt::runtime(pattern), kind));
        }
        rule("", fmt::format("| {}\n", kind));
    }
    rule("", "");
    text += "layer shade\n";
    for (const char* pattern :
         {"| _ # _\n| # . _\n| _ _ _\n", "| _ # _\n| _ . _\n| _ _ _\n", "| _ _ _\n| # . _\n| _ _ _\n",
          "| # _ _\n| _ . _\n| _ _ _\n", "| _\n| #\n| ~\n", "| #\n| O\n| _\n"})
        rule("flip=x", pattern);
    text += "layer scatter\n";
    for (const char* options : {"chance=0.3", "chance=0.1", "modulo=4,1"}) {
        rule(options, "| _ _ _ _ _\n| _ # # # _\n| _ . . . _\n| _ . . . _\n| _ _ _ _ _\n");
        rule(options, "| wet wet wet\n| . . .\n| _ _ _\n");
    }
    return text;
}

BareMap cave_map(Size size, Seed seed) {
    BareMap map{Grid<KindIndex>(size), Grid<std::uint8_t>(size), {}, seed};
    for_each_cell(map.kinds.bounds(), [&](Point cell) {
        const auto patch = [&](int which, int level) {
            return noise_holds({Fixed{1800}, 2, which, Fixed{level}}, Dice{seed}, cell);
        };
        map.kinds[cell] = patch(1, 5400) ? 0 : patch(2, 6200) ? 3 : patch(3, 6800) ? 4 : 1;
    });
    return map;
}

}  // namespace tile2d::test
