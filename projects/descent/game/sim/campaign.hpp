#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <tile2d/content/project.hpp>

#include "sim/raid.hpp"

namespace descent {

/// Takes one line for the player or the designer.
using Report = std::function<void(const std::string&)>;

/// `path` is a project's folder, its manifest or its rooms folder. Reports every error in it, or why there is none.
std::optional<tile2d::Project> open_rooms(const std::filesystem::path& path, const Report& report);

/// Reports why, when the project has no floor at this depth.
std::optional<tile2d::Floor> build_floor(const tile2d::Project& project, tile2d::Seed seed, int depth,
                                         const Report& report);

struct Departure {
    tile2d::Seed seed = tile2d::default_seed;
    int depth = 1;
    /// Instead of the floor's own start, on this seed and depth only.
    std::optional<Point> start;
};

/// Raid after raid, each on a floor of the project or, where there is none, on the built-in map.
class Campaign {
public:
    Campaign(std::optional<tile2d::Project> project, const Departure& departure, Report report);

    Raid& raid() { return raid_; }
    const Raid& raid() const { return raid_; }
    tile2d::Seed seed() const { return seed_; }
    int depth() const { return depth_; }
    const tile2d::Floor& floor() const { return floor_; }
    /// Null on the built-in map.
    const tile2d::Project* project() const { return built_in_ ? nullptr : &*project_; }

    /// The same floor, with the kit that the squad arrived in.
    void try_again();
    /// The next seed, from the first depth.
    void new_raid();
    /// The same seed one floor deeper, with the kit as it is now.
    void descend();

private:
    void enter(tile2d::Seed seed, int depth, const Kit& kit);
    void report_unknown_ids();

    std::optional<tile2d::Project> project_;
    Departure departure_;
    Report report_;
    tile2d::Seed seed_ = tile2d::default_seed;
    int depth_ = 1;
    bool built_in_ = false;
    tile2d::Floor floor_;
    Raid arrival_;
    Raid raid_;
    std::set<std::string> reported_ids_;
};

}  // namespace descent
