#include <algorithm>
#include <mutex>
#include <tile2d/analysis/check.hpp>
#include <tile2d/content/flow.hpp>
#include <tile2d/content/look.hpp>
#include <tile2d/content/world_files.hpp>
#include <tile2d/look/looks.hpp>
#include <tile2d/render/sprite_library.hpp>
#include <tile2d/world/generator.hpp>

#include "content/project/room_memo.hpp"
#include "floor/depth_compiler.hpp"

namespace tile2d {
namespace {

Diagnostic round_trip_error(const std::string& path) {
    return {Severity::error,
            path,
            {},
            "round-trip",
            "the file does not read the same after tile2d writes it; edit it as text only, and report this"};
}

template <class T>
void compare_with_reread(const SourceFile<T>& file, const SourceFile<T>& reread, Diagnostics& problems) {
    if (!reread.parsed || reread.value != file.value) problems.push_back(round_trip_error(file.path));
}

bool room_round_trips(const RoomFile& file, const Manifest& manifest) {
    Room expected = file.value;
    std::erase_if(expected.spawns, [](const SpawnPoint& point) { return point.table.empty(); });
    const RoomFile reread = read_room(file.path, write_room_at(file.path, file.value, file.text, manifest), manifest);
    return reread.parsed && reread.value == expected;
}

void check_world_round_trip(const WorldFiles& files, Diagnostics& problems) {
    if (const auto& file = files.world; file && file->parsed) {
        compare_with_reread(*file, read_world(file->path, write_world(file->value, file->text)), problems);
    }
    for (const auto& file : files.blueprints) {
        if (!file->parsed) continue;
        compare_with_reread(*file, read_blueprint(file->path, write_blueprint(file->value, file->text)), problems);
    }
}

Diagnostics round_trip_problems(const Project& project, RoomMemo* memo) {
    Diagnostics problems;
    const Manifest& manifest = project.manifest.value;
    if (const ManifestFile& file = project.manifest; file.parsed) {
        compare_with_reread(file, read_manifest(file.path, write_manifest(file.value, file.text)), problems);
    }
    if (const CatalogFile& file = project.catalog; file.parsed) {
        compare_with_reread(
            file, read_catalog_for(file.path, write_catalog_for(file.value, file.text, manifest), manifest), problems);
    }
    for (const RoomFile& file : project.rooms) {
        const auto round_trips = [&] { return room_round_trips(file, manifest); };
        if (file.parsed && !recall(memo, file, project, &RoomNotes::round_trips, round_trips))
            problems.push_back(round_trip_error(file.path));
    }
    for (const auto& file : project.flows ? project.flows->flows : FlowFiles{}.flows) {
        if (!file->parsed) continue;
        compare_with_reread(*file, read_flow(file->path, write_flow(file->value, file->text)), problems);
    }
    for (const auto& file : project.looks ? project.looks->looks : LookFiles{}.looks) {
        if (!file->parsed) continue;
        compare_with_reread(*file, read_look(file->path, write_look(file->value, file->text)), problems);
    }
    if (project.world) check_world_round_trip(*project.world, problems);
    return problems;
}

Diagnostics world_sample_problems(const Project& project, RoomMemo* memo) {
    WorldNotes unshared;
    WorldNotes& notes = memo != nullptr ? memo->world : unshared;
    const std::scoped_lock lock(notes.mutex);
    if (notes.files == project.world) return notes.problems;
    Diagnostics problems = check_placements(*project.world);
    append(problems, check_world_entities(*project.world, project.catalog.value));
    if (memo != nullptr) ++memo->work_done;
    notes.files = project.world;
    return notes.problems = std::move(problems);
}

}  // namespace

Diagnostics check_round_trip(const Project& project) { return round_trip_problems(project, nullptr); }

CheckReport check_project(const Project& project, const CheckOptions& options) {
    RoomMemo* const memo = memo_for(options.cache, project);
    Diagnostics problems = check_content(project, memo);
    if (project.manifest.value.format > format_version) return {problems};
    append(problems, round_trip_problems(project, memo));
    append(problems, check_sprites(project, load_sprites(project)));
    append(problems, check_art(project, Looks(project)));
    if (project.world) append(problems, world_sample_problems(project, memo));
    CheckReport report = check_floors(project, options);
    report.problems.insert(report.problems.begin(), problems.begin(), problems.end());
    return report;
}

}  // namespace tile2d
