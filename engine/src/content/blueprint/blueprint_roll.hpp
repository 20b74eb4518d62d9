#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/core/random.hpp>

namespace tile2d {

struct WorldFiles;

/// What a roll of a blueprint puts down. Cells count from its top left one.
struct BlueprintSink {
    std::function<void(Point cell, std::uint8_t tile, bool if_empty)> tile;
    std::function<void(Point cell, const std::string& id)> entity;
};

/// The tile that a `Set` names, or with an empty name what `Clear` leaves. Nothing for an unknown name.
using TileFinder = std::function<std::optional<std::uint8_t>(std::string_view name)>;

/// A blueprint ready to be rolled, in a world or in a room. An undefined symbol or an unknown name does nothing.
class RolledBlueprint {
public:
    using Finder = std::function<std::shared_ptr<const RolledBlueprint>(const std::string& name)>;

    RolledBlueprint(const Blueprint& blueprint, const TileFinder& find_tile, const Finder& find_blueprint);

    /// With what it stamps beyond its own grid.
    Size size() const { return size_; }
    /// How many blueprints deep its stamps go.
    int nesting() const { return nesting_; }
    /// The most cells that one roll visits.
    std::int64_t cost() const { return cost_; }
    /// The cells within `part`, which are the same as that part of the whole. What it stamps comes last.
    void roll(Dice dice, Rect part, const BlueprintSink& sink, Point shift = {}) const;
    /// All that any roll may put down.
    void each_possible(const BlueprintSink& sink, Point shift = {}) const;

private:
    struct Outcome {
        /// Its weight and that of all before it.
        std::uint64_t up_to = 0;
        BlueprintVerb verb = BlueprintVerb::keep;
        std::uint8_t tile = 0;
        std::string id;
        std::shared_ptr<const RolledBlueprint> stamp;
    };

    struct Rule {
        const Outcome& roll(Dice dice) const;
        const Outcome& roll(Dice dice, Point cell) const;
        /// Null for nothing.
        const Outcome* roll_prefab(Dice dice, Point cell) const;

        char32_t symbol = 0;
        /// At least one.
        std::vector<Outcome> outcomes;
        /// It has a SpawnOnce, and so rolls once for all its cells.
        bool once = false;
        std::vector<Point> cells;
    };

    struct Layer {
        const Rule& at(Point cell) const { return rules[cells[cell]]; }

        /// The first does nothing.
        std::vector<Rule> rules;
        /// Indexes into `rules`. Row 0 is the bottom, so that a blueprint that grows upward keeps its rolls.
        Grid<std::uint32_t> cells;
    };

    static Rule compile(const BlueprintRule& rule, const TileFinder& find_tile, const Finder& find_blueprint);
    static Layer compile(const BlueprintLayer& layer, Size size, const TileFinder& find_tile,
                         const Finder& find_blueprint);
    static void put(const Outcome& outcome, Point cell, const BlueprintSink& sink);
    /// Between rows from the top and rows from the bottom.
    Point upended(Point cell) const { return {cell.x, tiles_.cells.height() - 1 - cell.y}; }

    Layer tiles_;
    Layer prefabs_;
    /// The cells of `prefabs_` that may stamp.
    std::vector<Point> stamping_;
    Size size_;
    int nesting_ = 0;
    std::int64_t cost_ = 0;
};

enum class StampFault : std::uint8_t { none, cycle, too_deep, too_large };

/// Compiles each blueprint of a project once. One whose stamps have a fault is compiled without them.
class BlueprintShelf {
public:
    /// `files` may be null, and must outlive it.
    BlueprintShelf(const WorldFiles* files, TileFinder find_tile) : files_(files), find_tile_(std::move(find_tile)) {}

    /// Null for a blueprint that is unknown or could not be read.
    std::shared_ptr<const RolledBlueprint> find(const std::string& name);
    /// For one that need not be among the files.
    std::shared_ptr<const RolledBlueprint> compile(const std::string& name, const Blueprint& blueprint);
    StampFault fault_of(const std::string& name);

private:
    struct Entry {
        std::shared_ptr<const RolledBlueprint> rolled;
        StampFault fault = StampFault::none;
    };

    StampFault fault_of_names(const std::string& name, const Blueprint& blueprint) const;

    const WorldFiles* files_;
    TileFinder find_tile_;
    std::map<std::string, Entry> entries_;
};

}  // namespace tile2d
