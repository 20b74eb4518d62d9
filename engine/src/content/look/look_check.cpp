#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <tile2d/content/look_words.hpp>
#include <tile2d/content/world_files.hpp>
#include <tile2d/core/text.hpp>

#include "core/reporter.hpp"

namespace tile2d {
namespace {

void report_unknown_look(const LookFiles& files, const std::string& name, Location where, Reporter& reporter) {
    std::vector<std::string_view> names;
    names.reserve(files.looks.size());
    for (const auto& file : files.looks) names.push_back(file->value.name);
    suggest(reporter.error(where, "unknown-look", fmt::format("there is no look {}", ticked(name))), name,
            nearest_word(name, names), fmt::format("a look is named by its file, {}", ticked(name + ".look")));
}

class LookChecker {
public:
    /// A word is known when the floors' kinds or the world's have it, since one look may dress both.
    LookChecker(const LookFiles& files, const LookFile& file, std::span<const std::vector<TileKind>> kind_lists)
        : files_(files),
          file_(file),
          look_(file.value),
          lineage_(files, file),
          kind_lists_(kind_lists),
          reporter_(file.path) {}

    Diagnostics check() {
        if (const LookFile* first = files_.find(look_.name); first != &file_) {
            reporter_.error(
                {}, "duplicate-name",
                fmt::format("{} is also the name of {}; rename one of the files", ticked(look_.name), first->path));
        }
        check_like();
        check_names_differ(look_.tilesets, "/tilesets", "tilesets");
        check_names_differ(look_.groups, "/groups", "groups");
        check_names_differ(look_.layers, "/layers", "layers");
        for (std::size_t i = 0; i < look_.tilesets.size(); ++i)
            check_tileset(look_.tilesets[i], fmt::format("/tilesets/{}", i));
        for (std::size_t i = 0; i < look_.groups.size(); ++i)
            check_group(look_.groups[i], fmt::format("/groups/{}", i));
        for (std::size_t i = 0; i < look_.layers.size(); ++i)
            check_layer(look_.layers[i], fmt::format("/layers/{}", i));
        return reporter_.take();
    }

private:
    Location place(const std::string& path) const { return file_.places.find(path); }

    void check_like() {
        if (look_.like.empty()) return;
        if (files_.find(look_.like) == nullptr)
            return report_unknown_look(files_, look_.like, place("/like"), reporter_);
        if (lineage_.files().back()->value.like != look_.name) return;
        reporter_.error(
            place("/like"), "look-cycle",
            fmt::format("{} leads back to this look; take out one of the `like` lines", ticked(look_.like)));
    }

    template <class T>
    void check_names_differ(const std::vector<T>& items, std::string_view list, std::string_view plural) {
        std::set<std::string_view> seen;
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (seen.insert(items[i].name).second) continue;
            reporter_.error(place(fmt::format("{}/{}", list, i)), "duplicate-name",
                            fmt::format("two {} are named {}; rename one", plural, ticked(items[i].name)));
        }
    }

    template <class T>
    void check_tiles_differ(const std::vector<T>& items, const std::string& list, std::string_view plural) {
        std::set<int> seen;
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (seen.insert(items[i].tile).second) continue;
            reporter_.error(place(fmt::format("{}/{}", list, i)), "duplicate-key",
                            fmt::format("tile {} has two {}; keep one", items[i].tile, plural));
        }
    }

    void check_tileset(const LookTileset& tileset, const std::string& path) {
        if (!tileset.image.empty() && !tileset.pictures.empty()) {
            reporter_.error(
                place(path + "/pictures/0"), "misplaced-line",
                "a tileset with an `image` has no `picture` lines; give the pictures a tileset of their own");
        }
        check_tiles_differ(tileset.pictures, path + "/pictures", "pictures");
        check_tiles_differ(tileset.animations, path + "/animations", "animations");
    }

    void check_group(const KindGroup& group, const std::string& path) {
        if (group.name == "_" || group.name.starts_with('!')) {
            reporter_.error(place(path), "bad-value",
                            fmt::format("{} means something else in a pattern; rename the group", ticked(group.name)));
        }
        for (const std::string& kind : group.kinds) check_word(kind, path, false);
    }

    void check_word(const std::string& word, const std::string& path, bool may_be_group = true) {
        const LookFile no_groups;
        const Lineage lineage = may_be_group ? lineage_ : Lineage(files_, no_groups);
        if (std::ranges::any_of(kind_lists_,
                                [&](const auto& kinds) { return kinds_meant(word, lineage, kinds).has_value(); }))
            return;
        std::vector<std::string_view> known(built_in_groups.begin(), built_in_groups.end());
        for (const auto& kinds : kind_lists_) {
            for (const TileKind& kind : kinds) known.push_back(kind.name);
        }
        for (const LookFile* file : lineage.files()) {
            for (const KindGroup& group : file->value.groups) known.push_back(group.name);
        }
        const bool run_together = word.find_first_of("_#.") != std::string::npos && character_count(word) % 2 == 1;
        suggest(reporter_.error(place(path), "unknown-kind",
                                fmt::format("no kind{} is called {}", may_be_group ? " or group" : "", ticked(word))),
                word, nearest_word(word, known),
                run_together ? "put spaces between the cells of a pattern" : "add it to `tiles` in project.json");
    }

    void check_tileset_name(const std::string& name, const std::string& path) {
        if (lineage_.tileset(name).tileset != nullptr) return;
        std::vector<std::string_view> known;
        for (const LookFile* file : lineage_.files()) {
            for (const LookTileset& tileset : file->value.tilesets) known.push_back(tileset.name);
        }
        suggest(reporter_.error(
                    place(path), "unknown-tileset",
                    name.empty() ? "the look has no tileset" : fmt::format("the look has no tileset {}", ticked(name))),
                name, nearest_word(name, known), "add a `tileset` line");
    }

    void check_layer(const LookLayer& layer, const std::string& path) {
        if (!layer.tileset.empty() || !layer.rules.empty()) check_tileset_name(layer.tileset, path + "/tileset");
        for (std::size_t i = 0; i < layer.rules.size() && !reporter_.full(); ++i) {
            const LookRule& rule = layer.rules[i];
            const std::string at = fmt::format("{}/rules/{}", path, i);
            if (!rule.tileset.empty()) check_tileset_name(rule.tileset, at + "/tileset");
            if (!equal_folded(rule.edge, no_edge_kind)) check_word(rule.edge, at + "/edge", false);
            std::set<std::string_view> words{""};
            for (std::size_t cell = 0; cell < rule.pattern.cells().size(); ++cell) {
                const std::string& word = rule.pattern.cells()[cell].what;
                if (words.insert(word).second) check_word(word, fmt::format("{}/pattern/{}", at, cell));
            }
            if (rule.enabled &&
                std::ranges::none_of(rule.variants, [](const RuleVariant& one) { return one.weight > 0; })) {
                reporter_.warning(
                    place(at), "rule-without-tiles",
                    fmt::format("the rule {} has no tile to draw; give it one, or turn it off", ticked(rule.name)));
            }
        }
    }

    const LookFiles& files_;
    const LookFile& file_;
    const Look& look_;
    Lineage lineage_;
    std::span<const std::vector<TileKind>> kind_lists_;
    Reporter reporter_;
};

}  // namespace

Diagnostics check_looks(const Project& project) {
    const LookFiles none;
    const LookFiles& files = project.looks ? *project.looks : none;
    const Manifest& manifest = project.manifest.value;
    Reporter of_themes(project.manifest.path);
    for (std::size_t i = 0; i < manifest.themes.size(); ++i) {
        const std::string& look = manifest.themes[i].look;
        if (!look.empty() && files.find(look) == nullptr)
            report_unknown_look(files, look, project.manifest.places.find(fmt::format("/themes/{}/look", i)),
                                of_themes);
    }
    Diagnostics problems = of_themes.take();

    const TileKinds kinds(manifest.tiles);
    std::vector<std::vector<TileKind>> kind_lists{{kinds.all().begin(), kinds.all().end()}};
    if (const WorldFile* world = project.world ? project.world->world.get() : nullptr) {
        kind_lists.push_back(kinds_of_world(world->value));
        if (const std::string& look = world->value.look; !look.empty() && files.find(look) == nullptr) {
            Reporter of_world(world->path);
            report_unknown_look(files, look, world->places.find("/look"), of_world);
            append(problems, of_world.take());
        }
    }
    for (const auto& file : files.looks) {
        append(problems, file->diagnostics);
        // What the checks would find in half a look is noise.
        if (file->parsed) append(problems, LookChecker(files, *file, kind_lists).check());
    }
    return problems;
}

}  // namespace tile2d
