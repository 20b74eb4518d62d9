#pragma once

#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/content/world.hpp>
#include <vector>

namespace tile2d {

class FileSource;
struct Manifest;
struct Project;

/// A project's world and blueprints. Files are shared, so a copy with one of them replaced is cheap.
struct WorldFiles {
    /// Null when the project has blueprints only.
    std::shared_ptr<const WorldFile> world;
    /// Sorted by path, broken ones included.
    std::vector<std::shared_ptr<const BlueprintFile>> blueprints;

    /// By blueprint_name(); null for an unknown one.
    const BlueprintFile* find_blueprint(std::string_view name) const;
};

/// Null when there is neither a world nor a blueprint. Never throws over content.
std::shared_ptr<const WorldFiles> load_world_files(const FileSource& files, const Manifest& manifest);

/// The problems of the world and of every blueprint: what reading found and what the checks find. It generates nothing;
/// see also check_placements().
Diagnostics check_world_files(const WorldFiles& files, const Catalog& catalog);

/// The same in a project, where a blueprint that a room uses as a piece names kinds of tile.
Diagnostics check_world_files(const Project& project);
/// The names of the blueprints that rooms use as pieces, and of those that these stamp.
std::set<std::string> piece_names(const Project& project);

/// The `Stamp` actions of one blueprint: an unknown name, a circle, or too deep a nesting.
Diagnostics check_stamps(const BlueprintFile& file, const WorldFiles& files);

}  // namespace tile2d
