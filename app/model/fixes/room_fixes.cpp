#include "model/fixes/room_fixes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <string_view>
#include <tile2d/content/room_shape.hpp>
#include <tile2d/core/limits.hpp>
#include <utility>

#include "model/tools/room_drawing.hpp"

namespace tile2d::editor {
namespace {

struct Patient {
    Room room;
    const Diagnostic& problem;
    const Manifest& manifest;

    /// The last one on the problem's cell, which of two is the one reported.
    SpawnPoint* point() {
        const auto found = std::find_if(room.spawns.rbegin(), room.spawns.rend(), [this](const SpawnPoint& spawn) {
            return !problem.cells.empty() && spawn.cell == problem.cells.front();
        });
        return found == room.spawns.rend() ? nullptr : &*found;
    }
};

// Each changes the room, and returns its label.

std::string make_wall(Patient& patient) {
    for (const Point cell : patient.problem.cells) {
        if (patient.room.tiles.contains(cell)) patient.room.tiles[cell] = Tile::wall;
    }
    return "Wall it up";
}

std::string make_floor(Patient& patient) {
    for (const Point cell : patient.problem.cells) {
        if (patient.room.tiles.contains(cell)) patient.room.tiles[cell] = Tile::floor;
    }
    return "Make it floor";
}

std::string move_point(Patient& patient) {
    SpawnPoint* point = patient.point();
    if (!point) return {};
    const RoomShape shape = shape_of(patient.room.tiles);
    const auto distance = [&](Point cell) {
        return std::abs(cell.x - point->cell.x) + std::abs(cell.y - point->cell.y);
    };
    std::optional<Point> nearest;
    for_each_cell(patient.room.tiles.bounds(), [&](Point cell) {
        if (!shape.in_main_area(cell) || (nearest && distance(cell) >= distance(*nearest))) return;
        if (std::ranges::count(patient.room.spawns, cell, &SpawnPoint::cell) == 0) nearest = cell;
    });
    point->cell = nearest.value_or(point->cell);
    return fmt::format("Move to {},{}", point->cell.x, point->cell.y);
}

std::string remove_point(Patient& patient) {
    std::vector<SpawnPoint>& spawns = patient.room.spawns;
    if (const SpawnPoint* point = patient.point()) spawns.erase(spawns.begin() + (point - spawns.data()));
    return "Remove the point";
}

std::string weigh_evenly(Patient& patient) {
    if (SpawnPoint* point = patient.point()) {
        for (SpawnEntry& entry : point->table) entry.weight = std::max(entry.weight, 1);
    }
    return "Set the weights to 1";
}

std::string take_suggested_id(Patient& patient) {
    if (patient.problem.suggestion.empty()) return {};
    for (SpawnPoint& point : patient.room.spawns) {
        for (SpawnEntry& entry : point.table) {
            if (entry.id == patient.problem.found) entry.id = patient.problem.suggestion;
        }
    }
    return "Change to " + patient.problem.suggestion;
}

std::string fit_size(Patient& patient) {
    const int most = patient.manifest.floor.max_room_side();
    if (most < limits::min_room_side) return {};
    const Size size{std::clamp(patient.room.tiles.width(), limits::min_room_side, most),
                    std::clamp(patient.room.tiles.height(), limits::min_room_side, most)};
    patient.room = resized(patient.room, size);
    return fmt::format("Resize to {}×{}", size.width, size.height);
}

std::string take_first_theme(Patient& patient) {
    patient.room.theme = 0;
    return "Use " + patient.manifest.themes.front().name;
}

std::string swap_depths(Patient& patient) {
    DepthRange& depth = patient.room.depth;
    if (depth.last != 0 && depth.last < depth.first) std::swap(depth.first, depth.last);
    return "Swap them";
}

using Remedy = std::pair<std::string_view, std::string (*)(Patient&)>;

constexpr std::array remedies{
    Remedy{"floor-on-border", make_wall},      Remedy{"door-in-corner", make_wall},
    Remedy{"doors-apart", make_wall},          Remedy{"blind-door", make_wall},
    Remedy{"door-off-border", make_floor},     Remedy{"spawn-off-floor", move_point},
    Remedy{"spawn-off-floor", remove_point},   Remedy{"spawn-sealed", move_point},
    Remedy{"spawn-sealed", remove_point},      Remedy{"spawn-twice", move_point},
    Remedy{"spawn-empty", remove_point},       Remedy{"spawn-weightless", weigh_evenly},
    Remedy{"unknown-id", take_suggested_id},   Remedy{"room-size", fit_size},
    Remedy{"unknown-theme", take_first_theme}, Remedy{"depth-backwards", swap_depths},
};

}  // namespace

std::vector<MendedRoom> mend_room(const Room& room, const Diagnostic& problem, const Manifest& manifest) {
    std::vector<MendedRoom> ways;
    for (const auto& [code, remedy] : remedies) {
        if (code != problem.code) continue;
        Patient patient{room, problem, manifest};
        std::string label = remedy(patient);
        if (patient.room != room) ways.push_back({std::move(label), std::move(patient.room)});
    }
    return ways;
}

}  // namespace tile2d::editor
