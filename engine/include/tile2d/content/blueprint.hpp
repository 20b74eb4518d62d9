#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tile2d/content/source_file.hpp>
#include <tile2d/core/grid.hpp>
#include <vector>

namespace tile2d {

struct Catalog;
struct World;

/// The first four belong to the tile layer, the rest to the prefab layer.
enum class BlueprintVerb : std::uint8_t { keep, clear, set, set_if_empty, none, spawn, spawn_once, stamp };

/// `Keep`, `SetIfEmpty`, `SpawnOnce`: as files spell it.
std::string_view to_string(BlueprintVerb verb);
constexpr bool names_tile(BlueprintVerb verb) {
    return verb == BlueprintVerb::set || verb == BlueprintVerb::set_if_empty;
}
constexpr bool names_entity(BlueprintVerb verb) {
    return verb == BlueprintVerb::spawn || verb == BlueprintVerb::spawn_once;
}

constexpr bool names_something(BlueprintVerb verb) {
    return names_tile(verb) || names_entity(verb) || verb == BlueprintVerb::stamp;
}

struct BlueprintAction {
    BlueprintVerb verb = BlueprintVerb::keep;
    /// A tile type or kind, a catalog id or a blueprint, for the verbs that take one.
    std::string target;
    int weight = 1;

    friend bool operator==(const BlueprintAction&, const BlueprintAction&) = default;
};

struct BlueprintRule {
    char32_t symbol = U'.';
    /// At least one.
    std::vector<BlueprintAction> actions;

    friend bool operator==(const BlueprintRule&, const BlueprintRule&) = default;
};

/// `s=Set(Steel)@3|Keep@1`
std::string to_string(const BlueprintRule& rule);
/// The symbol in UTF-8.
std::string symbol_text(char32_t symbol);
/// False for spaces, control characters and what is no character.
bool is_blueprint_symbol(char32_t symbol);

struct BlueprintLayer {
    std::vector<BlueprintRule> rules;
    /// Row 0 is the top. A symbol may lack a rule while it is being worked on.
    Grid<char32_t> cells;

    /// Null for an undefined symbol.
    const BlueprintRule* find(char32_t symbol) const;

    friend bool operator==(const BlueprintLayer&, const BlueprintLayer&) = default;
};

struct Blueprint {
    BlueprintLayer tiles;
    /// No rules and no cells when the file has no `[Prefabs]`.
    BlueprintLayer prefabs;

    Size size() const { return tiles.cells.size(); }
    bool has_prefabs() const { return !prefabs.rules.empty() || !prefabs.cells.cells().empty(); }

    friend bool operator==(const Blueprint&, const Blueprint&) = default;
};

/// Its `places` are `/tiles/rules/N`, `/tiles/rules/N/M` (an action), `/tiles/rows/Y`, and the same for `/prefabs`.
using BlueprintFile = SourceFile<Blueprint>;

/// What a world calls the blueprint at `path`: the file's stem.
std::string blueprint_name(std::string_view path);

/// Reports what keeps the text from being a Blueprint. Faults that a Blueprint can hold are left to check_blueprint().
BlueprintFile read_blueprint(std::string path, std::string text);

/// The text of `blueprint`, with the comments, spacing and line ends of `previous`.
std::string write_blueprint(const Blueprint& blueprint, std::string_view previous = {});

/// What reading found, then undefined and twice-defined symbols, weights that total 0, grids of different sizes, and
/// names that `world` or `catalog` lacks. With null for either, its names pass unchecked.
Diagnostics check_blueprint(const BlueprintFile& file, const World* world, const Catalog* catalog);

}  // namespace tile2d
