#include <algorithm>
#include <tile2d/analysis/check.hpp>
#include <tile2d/content/flow.hpp>
#include <tile2d/content/look.hpp>
#include <tile2d/content/world_files.hpp>
#include <tile2d/look/looks.hpp>
#include <tile2d/render/sprite_library.hpp>
#include <tile2d/world/generator.hpp>

namespace tile2d {
namespace {

template <class T>
void compare_with_reread(const SourceFile<T>& file, const T& expected, const SourceFile<T>& reread,
                         Diagnostics& problems) {
    if (reread.parsed && reread.value == expected) return;
    problems.push_back(
        {Severity::error,
         file.path,
         {},
         "round-trip",
         "the file does not read the same after tile2d writes it; edit it as text only, and report this"});
}

Room without_empty_spawns(Room room) {
    std::erase_if(room.spawns, [](const SpawnPoint& point) { return point.table.empty(); });
    return room;
}

void check_world_round_trip(const WorldFiles& files, Diagnostics& problems) {
    if (const auto& file = files.world; file && file->parsed) {
        compare_with_reread(*file, file->value, read_world(file->path, write_world(file->value, file->text)), problems);
    }
    for (const auto& file : files.blueprints) {
        if (!file->parsed) continue;
        compare_with_reread(*file, file->value, read_blueprint(file->path, write_blueprint(file->value, file->text)),
                            problems);
    }
}

}  // namespace

Diagnostics check_round_trip(const Project& project) {
    Diagnostics problems;
    const Manifest& manifest = project.manifest.value;
    if (const ManifestFile& file = project.manifest; file.parsed) {
        compare_with_reread(file, file.value, read_manifest(file.path, write_manifest(file.value, file.text)),
                            problems);
    }
    if (const CatalogFile& file = project.catalog; file.parsed) {
        compare_with_reread(file, file.value,
                            read_catalog_for(file.path, write_catalog_for(file.value, file.text, manifest), manifest),
                            problems);
    }
    for (const RoomFile& file : project.rooms) {
        if (!file.parsed) continue;
        compare_with_reread(file, without_empty_spawns(file.value),
                            read_room(file.path, write_room_at(file.path, file.value, file.text, manifest), manifest),
                            problems);
    }
    for (const auto& file : project.flows ? project.flows->flows : FlowFiles{}.flows) {
        if (!file->parsed) continue;
        compare_with_reread(*file, file->value, read_flow(file->path, write_flow(file->value, file->text)), problems);
    }
    for (const auto& file : project.looks ? project.looks->looks : LookFiles{}.looks) {
        if (!file->parsed) continue;
        compare_with_reread(*file, file->value, read_look(file->path, write_look(file->value, file->text)), problems);
    }
    if (project.world) check_world_round_trip(*project.world, problems);
    return problems;
}

CheckReport check_project(const Project& project, const CheckOptions& options) {
    Diagnostics problems = check_content(project);
    if (project.manifest.value.format > format_version) return {problems};
    append(problems, check_round_trip(project));
    append(problems, check_sprites(project, load_sprites(project)));
    append(problems, check_art(project, Looks(project)));
    if (project.world) append(problems, check_placements(*project.world));
    if (project.world) append(problems, check_world_entities(*project.world, project.catalog.value));
    CheckReport report = check_floors(project, options);
    report.problems.insert(report.problems.begin(), problems.begin(), problems.end());
    return report;
}

}  // namespace tile2d
