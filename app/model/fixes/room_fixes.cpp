#include "model/fixes/room_fixes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <string_view>
#include <tile2d/content/room_shape.hpp>
#include <tile2d/core/file_names.hpp>
#include <tile2d/core/limits.hpp>
#include <utility>

#include "model/tools/room_drawing.hpp"

namespace tile2d::editor {
namespace {

struct RoomToMend {
    Room room;
    const Diagnostic& problem;
    const Project& project;
    const Manifest& manifest = project.manifest.value;

    void paint(Point cell, Tile tile) {
        const TileKinds kinds(manifest.tiles);
        set_symbol(room, cell, symbol(tile), kinds);
        settle_symbols(room, kinds);
    }

    /// The last one on the problem's cell, which of two is the one reported.
    SpawnPoint* point() {
        const auto found = std::find_if(room.spawns.rbegin(), room.spawns.rend(), [this](const SpawnPoint& spawn) {
            return !problem.cells.empty() && spawn.cell == problem.cells.front();
        });
        return found == room.spawns.rend() ? nullptr : &*found;
    }
};

// Each changes the room, and returns its label.

std::string make_wall(RoomToMend& subject) {
    for (const Point cell : subject.problem.cells) {
        if (subject.room.tiles.contains(cell)) subject.paint(cell, Tile::wall);
    }
    return "Wall it up";
}

std::string make_floor(RoomToMend& subject) {
    for (const Point cell : subject.problem.cells) {
        if (subject.room.tiles.contains(cell)) subject.paint(cell, Tile::floor);
    }
    return "Make it floor";
}

std::string move_point(RoomToMend& subject) {
    SpawnPoint* point = subject.point();
    if (!point) return {};
    const RoomShape shape = shape_of(subject.room, TileKinds(subject.manifest.tiles));
    const auto distance = [&](Point cell) {
        return std::abs(cell.x - point->cell.x) + std::abs(cell.y - point->cell.y);
    };
    std::optional<Point> nearest;
    for_each_cell(subject.room.tiles.bounds(), [&](Point cell) {
        if (!shape.in_main_area(cell) || (nearest && distance(cell) >= distance(*nearest))) return;
        if (std::ranges::count(subject.room.spawns, cell, &SpawnPoint::cell) == 0) nearest = cell;
    });
    point->cell = nearest.value_or(point->cell);
    return fmt::format("Move to {},{}", point->cell.x, point->cell.y);
}

std::string remove_point(RoomToMend& subject) {
    std::vector<SpawnPoint>& spawns = subject.room.spawns;
    if (const SpawnPoint* point = subject.point()) spawns.erase(spawns.begin() + (point - spawns.data()));
    return "Remove the point";
}

std::string weigh_evenly(RoomToMend& subject) {
    if (SpawnPoint* point = subject.point()) {
        for (SpawnEntry& entry : point->table) entry.weight = std::max(entry.weight, 1);
    }
    return "Set the weights to 1";
}

std::string take_suggested_id(RoomToMend& subject) {
    if (subject.problem.suggestion.empty()) return {};
    for (SpawnPoint& point : subject.room.spawns) {
        for (SpawnEntry& entry : point.table) {
            if (entry.id == subject.problem.found) entry.id = subject.problem.suggestion;
        }
    }
    return "Change to " + subject.problem.suggestion;
}

std::string fit_size(RoomToMend& subject) {
    const int most = subject.manifest.floor.max_room_side();
    if (most < limits::min_room_side) return {};
    const Size size{std::clamp(subject.room.tiles.width(), limits::min_room_side, most),
                    std::clamp(subject.room.tiles.height(), limits::min_room_side, most)};
    subject.room = resized(subject.room, size, subject.project);
    return fmt::format("Resize to {}×{}", size.width, size.height);
}

std::string compose_name(RoomToMend& subject) {
    subject.room.name = composed(subject.room.name);
    return "Write the name in the file";
}

std::string take_first_theme(RoomToMend& subject) {
    subject.room.theme = 0;
    return "Use " + subject.manifest.themes.front().name;
}

std::string swap_depths(RoomToMend& subject) {
    DepthRange& depth = subject.room.depth;
    if (depth.last != 0 && depth.last < depth.first) std::swap(depth.first, depth.last);
    return "Swap them";
}

using Remedy = std::pair<std::string_view, std::string (*)(RoomToMend&)>;

constexpr std::array remedies{
    Remedy{"floor-on-border", make_wall},      Remedy{"door-in-corner", make_wall},
    Remedy{"doors-apart", make_wall},          Remedy{"blind-door", make_wall},
    Remedy{"door-off-border", make_floor},     Remedy{"spawn-off-floor", move_point},
    Remedy{"spawn-off-floor", remove_point},   Remedy{"spawn-sealed", move_point},
    Remedy{"spawn-sealed", remove_point},      Remedy{"spawn-twice", move_point},
    Remedy{"spawn-empty", remove_point},       Remedy{"spawn-weightless", weigh_evenly},
    Remedy{"unknown-id", take_suggested_id},   Remedy{"room-size", fit_size},
    Remedy{"unknown-theme", take_first_theme}, Remedy{"depth-backwards", swap_depths},
    Remedy{"decomposed-name", compose_name},
};

}  // namespace

std::vector<MendedRoom> mend_room(const Room& room, const Diagnostic& problem, const Project& project) {
    std::vector<MendedRoom> ways;
    for (const auto& [code, remedy] : remedies) {
        if (code != problem.code) continue;
        RoomToMend subject{room, problem, project};
        std::string label = remedy(subject);
        if (subject.room != room) ways.push_back({std::move(label), std::move(subject.room)});
    }
    return ways;
}

}  // namespace tile2d::editor
