#include "model/play/play_plan.hpp"

#include <fmt/core.h>

#include <optional>
#include <tile2d/export/floor_json.hpp>
#include <tile2d/floor/generator.hpp>
#include <tile2d/world/generator.hpp>

#include "model/play/room_visit.hpp"

namespace tile2d::editor {
namespace {

RoomVisit floor_to_play(const PlayRequest& request, const std::atomic<bool>& cancelled) {
    if (request.target == PlayTarget::room) {
        return find_room_visit(*request.project, request.room, request.seed, request.depth, cancelled);
    }
    const Result<FloorContent> content = compile_floor_content(*request.project, request.depth);
    if (!content.value) throw PlayError("no floor can be built. " + to_string(content.diagnostics.front()));
    const Floor floor = generate_floor(*content.value, request.seed);
    return {floor, floor.start};
}

void make_it_start_in_the_room(PlayCommand& command, PlayPlan& plan) {
    if (command.uses("{x}") && command.uses("{y}")) return;
    if (command.sample && !command.uses("--start")) {
        command.arguments.insert(command.arguments.end(), {"--start", "{x},{y}"});
    } else {
        plan.notes.emplace_back("`play` has no {x} and {y}, so the game is not told to start in this room.");
    }
}

Point spot_to_play(const PlayRequest& request, PlayPlan& plan) {
    if (request.blueprint.empty()) return request.spot;
    const auto found = WorldGenerator(*request.project->world).nearest(request.seed, request.blueprint, request.spot);
    if (found.empty()) {
        plan.notes.push_back(fmt::format("No {} was found, so the game starts at the viewed spot.", request.blueprint));
        return request.spot;
    }
    const Rect area = found.front().area;
    return {area.x + area.width / 2, area.y + area.height / 2};
}

/// An absolute path would lead from the twin back to the saved files. True when there was one.
bool make_paths_relative(Manifest& manifest, const std::filesystem::path& root) {
    bool changed = false;
    for (std::string* path : {&manifest.catalog, &manifest.rooms, &manifest.blueprints, &manifest.world}) {
        if (!to_path(*path).is_absolute()) continue;
        *path = to_utf8(to_path(*path).lexically_relative(root));
        changed = true;
    }
    return changed;
}

}  // namespace

PlayPlan plan_play(const PlayRequest& request, PlayCommand command, const std::atomic<bool>& cancelled) {
    const Project& project = *request.project;
    std::optional<RoomVisit> visit;
    if (request.target != PlayTarget::world || command.uses("{floor}")) visit = floor_to_play(request, cancelled);

    PlayPlan plan;
    plan.seed = visit ? visit->floor.seed : request.seed;
    plan.depth = visit ? visit->floor.depth : request.depth;
    if (request.target == PlayTarget::room) make_it_start_in_the_room(command, plan);
    if (!request.edited.empty() || command.uses("{floor}")) plan.scratch = std::make_shared<ScratchFolder>();

    plan.folder = project.root;
    Manifest manifest = project.manifest.value;
    if (!request.edited.empty()) {
        EditedFiles documents = request.edited;
        if (make_paths_relative(manifest, project.root)) {
            documents[project.manifest.path] = write_manifest(manifest, project.manifest.text);
        }
        plan.folder = plan.scratch->copy_project(project, documents);
        plan.notes.emplace_back("Playing a temporary copy with your unsaved edits.");
    }
    const Point start = request.target == PlayTarget::world ? spot_to_play(request, plan) : visit->start;
    Placeholders values = folder_placeholders(manifest, plan.folder);
    values.insert({{"{seed}", std::to_string(plan.seed)},
                   {"{depth}", std::to_string(plan.depth)},
                   {"{x}", std::to_string(start.x)},
                   {"{y}", std::to_string(start.y)}});
    if (command.uses("{floor}")) {
        const std::filesystem::path file = plan.scratch->path() / "floor.json";
        write_file(file, floor_json(visit->floor));
        values["{floor}"] = to_utf8(file);
    }
    plan.arguments = expanded(command.arguments, values);
    return plan;
}

}  // namespace tile2d::editor
