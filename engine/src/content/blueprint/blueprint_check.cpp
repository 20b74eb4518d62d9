#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/content/catalog.hpp>
#include <tile2d/core/text.hpp>
#include <unordered_set>

#include "content/blueprint/blueprint_rule.hpp"
#include "content/world/world_names.hpp"

namespace tile2d {
namespace {

class BlueprintChecker {
public:
    BlueprintChecker(const BlueprintFile& file, const World* world, const Catalog* catalog)
        : file_(file), world_(world), reporter_(file.path), check_ids_(catalog != nullptr) {
        if (catalog == nullptr || !file.value.has_prefabs()) return;
        for (const Entity& entity : catalog->entities) ids_.push_back(entity.id);
        std::ranges::sort(ids_);
    }

    Diagnostics check() {
        const Blueprint& blueprint = file_.value;
        check_rules(blueprint.tiles, "/tiles");
        check_rules(blueprint.prefabs, "/prefabs");
        // In a file that was not read whole, these would only echo what reading found.
        if (file_.parsed) {
            check_symbols(blueprint.tiles, "/tiles");
            check_symbols(blueprint.prefabs, "/prefabs");
            check_sizes();
        }
        return reporter_.take();
    }

private:
    void check_rules(const BlueprintLayer& layer, std::string_view pointer) {
        std::map<char32_t, int> first_lines;
        for (std::size_t index = 0; index < layer.rules.size() && !reporter_.full(); ++index) {
            const BlueprintRule& rule = layer.rules[index];
            const std::string path = fmt::format("{}/rules/{}", pointer, index);
            const Location place = file_.places.find(path);
            const auto [first, fresh] = first_lines.try_emplace(rule.symbol, place.line);
            if (!fresh) {
                reporter_.error(place, "duplicate-symbol",
                                fmt::format("the symbol `{}` is defined twice, first on line {}; remove one rule or "
                                            "give it another symbol",
                                            symbol_text(rule.symbol), first->second));
            }
            if (std::ranges::all_of(rule.actions, [](const BlueprintAction& action) { return action.weight == 0; })) {
                reporter_.error(place, "zero-weights",
                                fmt::format("the weights of `{}` total 0; give one action a weight of 1 or more",
                                            symbol_text(rule.symbol)));
            }
            for (std::size_t action = 0; action < rule.actions.size() && !reporter_.full(); ++action) {
                check_target(rule.actions[action], file_.places.find(fmt::format("{}/{}", path, action)));
            }
        }
    }

    void check_target(const BlueprintAction& action, Location place) {
        if (!names_tile(action.verb) && !names_entity(action.verb)) return;
        if (action.target.empty()) {
            reporter_.error(place, "missing-name",
                            fmt::format("`{}()` names nothing; put {} between the brackets", to_string(action.verb),
                                        names_tile(action.verb) ? "a tile type" : "an id from the catalog"));
        } else if (names_tile(action.verb)) {
            if (world_ != nullptr) check_tile_name(action.target, *world_, place, reporter_);
        } else if (check_ids_ && !std::ranges::binary_search(ids_, std::string_view(action.target))) {
            suggest(reporter_.error(place, "unknown-id", fmt::format("unknown entity {}", ticked(action.target))),
                    action.target, nearest_word(action.target, ids_), "add it to the catalog");
        }
    }

    void check_symbols(const BlueprintLayer& layer, std::string_view pointer) {
        std::unordered_set<char32_t> defined;
        for (const BlueprintRule& rule : layer.rules) defined.insert(rule.symbol);
        std::map<char32_t, std::vector<Point>> undefined;
        auto latest = defined.end();
        for_each_cell(layer.cells.bounds(), [&](Point cell) {
            const char32_t symbol = layer.cells[cell];
            if (latest == defined.end() || *latest != symbol) latest = defined.find(symbol);
            if (latest != defined.end()) return;
            if (undefined.size() <= Reporter::most || undefined.contains(symbol)) undefined[symbol].push_back(cell);
        });
        for (auto& [symbol, cells] : undefined) {
            Location place = file_.places.find(fmt::format("{}/rows/{}", pointer, cells.front().y));
            place.column += cells.front().x;
            const bool wide = defined.contains(static_cast<char32_t>(narrow_form(symbol)));
            const std::string message =
                wide ? full_width_message(symbol)
                     : fmt::format(
                           "the symbol `{0}` has no rule; add one above the `---` of this grid, such as `{0}={1}`",
                           symbol_text(symbol), pointer == "/tiles" ? "Keep" : "None");
            reporter_.error(place, wide ? "full-width" : "undefined-symbol", message).cells = std::move(cells);
        }
    }

    void check_sizes() {
        const Size size = file_.value.size();
        const Size prefabs = file_.value.prefabs.cells.size();
        if (size.height == 0) {
            reporter_.error(file_.places.find("/tiles"), "empty-grid", "the grid has no rows; draw them below `---`");
        } else if (file_.value.has_prefabs() && prefabs != size) {
            reporter_.error(file_.places.find("/prefabs/rows/0"), "grid-sizes",
                            fmt::format("the prefab grid is {}x{} and the tile grid {}x{}; make them the same size",
                                        prefabs.width, prefabs.height, size.width, size.height));
        }
    }

    const BlueprintFile& file_;
    const World* world_;
    Reporter reporter_;
    bool check_ids_;
    /// Sorted.
    std::vector<std::string_view> ids_;
};

}  // namespace

Diagnostics check_blueprint(const BlueprintFile& file, const World* world, const Catalog* catalog) {
    Diagnostics all = file.diagnostics;
    append(all, BlueprintChecker(file, world, catalog).check());
    std::ranges::stable_sort(all, {}, [](const Diagnostic& diagnostic) { return diagnostic.location.line; });
    return all;
}

}  // namespace tile2d
