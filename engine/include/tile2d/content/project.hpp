#pragma once

#include <filesystem>
#include <memory>
#include <tile2d/content/catalog.hpp>
#include <tile2d/content/manifest.hpp>
#include <tile2d/content/room.hpp>
#include <tile2d/core/files.hpp>
#include <vector>

namespace tile2d {

/// The world and its blueprints; see tile2d/content/world_files.hpp.
struct WorldFiles;
/// See tile2d/content/flow.hpp.
struct FlowFiles;
/// See tile2d/content/look.hpp.
struct LookFiles;

/// Everything read from a project. A plain value: threads may share a const one.
struct Project {
    /// The manifest's folder; empty for a project held in memory.
    std::filesystem::path root;
    /// Where its files came from, and where its images are read from. Null for a project assembled in code.
    std::shared_ptr<const FileSource> files;
    ManifestFile manifest;
    CatalogFile catalog;
    /// Sorted by path, broken ones included.
    std::vector<RoomFile> rooms;
    /// Null when it has neither a world nor blueprints.
    std::shared_ptr<const WorldFiles> world;
    /// Problems of no one file, such as a named folder that is missing.
    Diagnostics diagnostics;
    /// Each is null when it has none.
    std::shared_ptr<const FlowFiles> flows;
    std::shared_ptr<const LookFiles> looks;
};

inline constexpr const char* manifest_file_name = "project.json";

/// The nearest folder at or above `path` that has a `project.json`; empty when there is none.
std::filesystem::path project_above(const std::filesystem::path& path);

/// `path` is a folder or its `project.json`. Never throws over content: a broken file carries its diagnostics.
Project load_project(const std::filesystem::path& path);
Project load_project(std::shared_ptr<const FileSource> files);

/// The paths of its documents, sprites and tileset images, sorted.
std::vector<std::string> files_read_by(const Project& project);

/// What reading and the checks find in the manifest, the catalog, the rooms, the blueprints and the world.
Diagnostics check_content(const Project& project);

/// The rooms that have no error of the kind that leaves a room out of generation.
std::vector<const RoomFile*> usable_rooms(const Project& project);
std::vector<const RoomFile*> usable_rooms(const Project&& project) = delete;

}  // namespace tile2d
