#include "model/play/room_visit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <tile2d/core/text.hpp>
#include <tile2d/floor/explain.hpp>
#include <tile2d/floor/generator.hpp>
#include <tile2d/floor/places.hpp>
#include <tile2d/floor/walk.hpp>
#include <tile2d/map/distance_field.hpp>

#include "model/play/play_command.hpp"

namespace tile2d::editor {
namespace {

/// At each depth. Counted in slots, so that the search takes as long on a large floor as on a small one.
constexpr int slots_to_search = 1'000'000;

/// Where a player would come in. The middle of a room is where its boss stands.
std::optional<Point> entrance_of(const Floor& floor, int room) {
    const Rect area = floor.rooms[room].area;
    const auto is_free = [&](Point cell) {
        return std::ranges::count(floor.entities, cell, &PlacedEntity::cell) == 0 && room_at(floor, cell) == room;
    };
    if (floor.content.manifest().view == View::side) {
        const Reach reach(MoveMap(move_grid(floor), floor.content.manifest().moves), floor.start);
        const auto first =
            std::ranges::find_if(reach.places(), [&](Point cell) { return area.contains(cell) && is_free(cell); });
        return first == reach.places().end() ? std::nullopt : std::optional(*first);
    }
    const auto solid = [&](Point cell) { return !floor.reached.test(cell); };
    const DistanceField from_start({0, 0, floor.size.width, floor.size.height}, solid, std::array{floor.start});
    std::optional<Point> best;
    for_each_cell({area.x + 1, area.y + 1, area.width - 2, area.height - 2}, [&](Point cell) {
        const std::optional<int> steps = from_start.steps(cell);
        if (!steps || (best && steps >= from_start.steps(*best))) return;
        if (is_free(cell)) best = cell;
    });
    return best;
}

std::optional<RoomVisit> search_seeds(const FloorContent& content, const std::string& path, Seed seed,
                                      const std::atomic<bool>& cancelled) {
    FloorGenerator generator(content);
    const Size slots = content.settings().slots;
    constexpr int floors_of_flows = 5000;
    for (int left = content.on_grid() ? slots_to_search / (slots.width * slots.height) : floors_of_flows;
         left > 0 && !cancelled; --left, ++seed) {
        const Floor& floor = generator.generate(seed);
        for (const PlacedRoom& placed : floor.rooms) {
            if (content.room_paths()[placed.room] != path) continue;
            if (const std::optional<Point> start = entrance_of(floor, static_cast<int>(&placed - floor.rooms.data())))
                return RoomVisit{floor, *start};
        }
    }
    return std::nullopt;
}

}  // namespace

RoomVisit find_room_visit(const Project& project, const std::string& path, Seed seed, int depth,
                          const std::atomic<bool>& cancelled) {
    const std::vector<const RoomFile*> usable = usable_rooms(project);
    const auto file = std::ranges::find(usable, path, &RoomFile::path);
    if (file == usable.end())
        throw PlayError(path + " has errors that keep it off every floor. See the Problems panel.");
    const Room& room = (*file)->value;
    if (room.weight == 0) throw PlayError(ticked(room.name) + " is shelved. Give it a weight above 0.");

    std::vector<int> depths = depths_where_content_changes(project);
    if (std::ranges::count(depths, depth) == 0) depths.push_back(depth);
    std::ranges::stable_sort(depths, {}, [&](int other) { return std::abs(other - depth); });
    std::string obstacle = "Raise its weight, or check its depth range and the floor's rules.";
    FloorCompiler compiler(project);
    for (const int tried : depths) {
        if (cancelled || !room.depth.contains(tried)) continue;
        if (!project.flows && room_bar(room, floor_settings_at(project.manifest.value, tried), tried) != RoomBar::none)
            continue;
        const Result<FloorContent> content = compiler.compile(tried);
        if (!content.value) {
            obstacle = to_string(content.diagnostics.front());
        } else if (std::optional<RoomVisit> visit = search_seeds(*content.value, path, seed, cancelled)) {
            return *std::move(visit);
        }
    }
    throw PlayError(fmt::format("found no floor that holds {}. {}", ticked(room.name), obstacle));
}

}  // namespace tile2d::editor
