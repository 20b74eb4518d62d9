#include <fmt/core.h>

#include <set>
#include <tile2d/content/flow.hpp>
#include <tile2d/content/look.hpp>
#include <tile2d/content/project.hpp>
#include <tile2d/content/world_files.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "content/room/room_syntax.hpp"
#include "content/text/load_source_file.hpp"

namespace tile2d {
namespace {

/// A default path that does not exist is unused; one that the manifest chose is missed.
bool is_present(Project& project, std::string_view key, std::string Manifest::*member,
                Severity severity = Severity::error) {
    const std::string& path = project.manifest.value.*member;
    if (project.files->exists(path)) return true;
    if (path != Manifest{}.*member) {
        project.diagnostics.push_back(
            {severity, project.manifest.path, project.manifest.places.find(fmt::format("/{}", key)), "missing-path",
             fmt::format("`{}` names {}, which does not exist; paths are relative to this file", key, ticked(path))});
    }
    return false;
}

void load_rooms(Project& project) {
    const Manifest& manifest = project.manifest.value;
    const std::vector<std::string> paths = project.files->list(manifest.rooms, ".room");
    if (paths.size() > limits::rooms) {
        project.diagnostics.push_back(
            {Severity::error,
             manifest.rooms,
             {},
             "too-many",
             fmt::format("{} rooms are more than the limit of {}; split the project", paths.size(), limits::rooms)});
        return;
    }
    project.rooms.reserve(paths.size());
    for (const std::string& path : paths) {
        RoomFile& file =
            project.rooms.emplace_back(load_source_file(*project.files, path, [&](std::string name, std::string text) {
                return read_room(std::move(name), std::move(text), manifest);
            }));
        if (file.value.name.empty() && !file.parsed) file.value.name = room_name_from(path);
    }
}

}  // namespace

std::filesystem::path project_above(const std::filesystem::path& path) {
    std::error_code error;
    for (auto folder = (std::filesystem::absolute(path, error) / "").lexically_normal().parent_path(); !folder.empty();
         folder = folder.parent_path()) {
        if (std::filesystem::exists(folder / manifest_file_name, error)) return folder;
        if (folder == folder.parent_path()) break;
    }
    return {};
}

Project load_project(const std::filesystem::path& path) {
    std::error_code error;
    const bool names_manifest = path.filename() == manifest_file_name && !std::filesystem::is_directory(path, error);
    std::filesystem::path root = names_manifest ? path.parent_path() : path;
    if (root.empty()) root = ".";
    // Images are read on first use, by when the program may have changed its current folder.
    Project project = load_project(std::make_shared<FolderSource>(std::filesystem::current_path(error) / root));
    for (Diagnostic& problem : project.manifest.diagnostics) {
        // Paths in messages start at the project, which says nothing when the project is what is missing.
        if (problem.code == "unreadable") problem.message += fmt::format(" (in {})", to_utf8(root));
    }
    project.root = std::move(root);
    return project;
}

Project load_project(std::shared_ptr<const FileSource> files) {
    Project project{.files = std::move(files)};
    project.manifest = load_source_file(*project.files, manifest_file_name, read_manifest);
    const Manifest& manifest = project.manifest.value;
    project.catalog.path = manifest.catalog;
    if (manifest.format > format_version) return project;

    project.catalog.parsed = true;
    if (is_present(project, "catalog", &Manifest::catalog)) {
        project.catalog = load_source_file(*project.files, manifest.catalog, [&](std::string path, std::string text) {
            return read_catalog_for(std::move(path), std::move(text), manifest);
        });
    }
    if (is_present(project, "rooms", &Manifest::rooms)) load_rooms(project);
    is_present(project, "sprites", &Manifest::sprites, Severity::warning);
    is_present(project, "blueprints", &Manifest::blueprints);
    is_present(project, "world", &Manifest::world);
    project.world = load_world_files(*project.files, manifest);
    is_present(project, "flows", &Manifest::flows);
    project.flows = load_flow_files(*project.files, manifest);
    is_present(project, "looks", &Manifest::looks);
    project.looks = load_look_files(*project.files, manifest);
    return project;
}

std::vector<std::string> files_read_by(const Project& project) {
    std::set<std::string> paths{project.manifest.path};
    const auto add_files = [&](const auto& files) {
        for (const auto& file : files) paths.insert(file->path);
    };
    for (const RoomFile& file : project.rooms) paths.insert(file.path);
    if (project.world) add_files(project.world->blueprints);
    if (project.world && project.world->world) paths.insert(project.world->world->path);
    if (project.flows) add_files(project.flows->flows);
    for (const auto& file : project.looks ? project.looks->looks : LookFiles{}.looks) {
        paths.insert(file->path);
        for (const LookTileset& tileset : file->value.tilesets) {
            if (!tileset.image.empty()) paths.insert(image_path(file->path, tileset.image));
            for (const TilePicture& picture : tileset.pictures) paths.insert(image_path(file->path, picture.image));
        }
    }
    if (project.files && project.files->exists(project.catalog.path)) paths.insert(project.catalog.path);
    if (project.files && project.files->exists(project.manifest.value.sprites)) {
        for (const std::string_view extension : {".png", ".json"}) {
            for (std::string& path : project.files->list(project.manifest.value.sprites, extension))
                paths.insert(std::move(path));
        }
    }
    return {paths.begin(), paths.end()};
}

}  // namespace tile2d
