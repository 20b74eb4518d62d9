#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <tile2d/analysis/broken_rooms.hpp>
#include <tile2d/content/fields.hpp>

namespace tile2d {
namespace {

/// A door that was resized or slid along is the same door while it keeps a cell.
int earlier_door(const SideRoom& before, const Doorway& door) {
    const auto found = std::ranges::find_if(before.doors, [&](const Doorway& other) {
        return other.side == door.side && !intersection(other.cells, door.cells).empty();
    });
    return found == before.doors.end() ? -1 : static_cast<int>(found - before.doors.begin());
}

void add_if_broken(const RoomFile& file, const SideRoom& before, const Moves& old_moves, const SideRoom& after,
                   const Moves& moves, std::vector<BrokenRoom>& rooms) {
    if (old_moves == moves && before.cells == after.cells && before.doors == after.doors) return;
    const RoomWays was = room_ways(before, old_moves);
    const RoomWays is = room_ways(after, moves);
    BrokenRoom room{file.value.name, file.path, after.doors};
    std::vector<int> earlier;
    earlier.reserve(after.doors.size());
    for (const Doorway& door : after.doors) earlier.push_back(earlier_door(before, door));
    for (int from = 0; from < std::ssize(earlier); ++from) {
        for (int to = 0; to < std::ssize(earlier); ++to) {
            if (earlier[from] >= 0 && earlier[to] >= 0 && was.leads(earlier[from], earlier[to]) && !is.leads(from, to))
                room.lost.push_back({from, to});
        }
    }
    std::ranges::set_difference(is.traps, was.traps, std::back_inserter(room.traps), reads_before);
    room.left_out = is.always_traps && !was.always_traps;
    if (!room.lost.empty() || !room.traps.empty() || room.left_out) rooms.push_back(std::move(room));
}

bool may_be_placed(const RoomFile& file) { return !has_errors(file.diagnostics) && file.value.weight > 0; }

std::string door_words(const BrokenRoom& room, int door) {
    return fmt::format("{} ({})", door_letter(door), direction_name(room.doors[door].side));
}

}  // namespace

std::vector<BrokenRoom> broken_rooms(const Project& before, const Project& after) {
    const Manifest& was = before.manifest.value;
    const Manifest& is = after.manifest.value;
    if (was.view != View::side || is.view != View::side) return {};
    std::map<std::string_view, const Room*> earlier;
    for (const RoomFile& file : before.rooms) {
        if (!has_errors(file.diagnostics)) earlier.emplace(file.value.seed_key(), &file.value);
    }
    const TileKinds old_kinds(was.tiles);
    const TileKinds kinds(is.tiles);
    const bool same_rules = was.moves == is.moves && was.tiles == is.tiles;
    std::vector<BrokenRoom> rooms;
    for (const RoomFile& file : after.rooms) {
        const auto old = earlier.find(file.value.seed_key());
        if (old == earlier.end() || !may_be_placed(file) || (same_rules && *old->second == file.value)) continue;
        add_if_broken(file, side_room(*old->second, old_kinds), was.moves, side_room(file.value, kinds), is.moves,
                      rooms);
    }
    return rooms;
}

std::vector<BrokenRoom> rooms_broken_by_moves(const Moves& before, const Project& project) {
    const Manifest& manifest = project.manifest.value;
    if (manifest.view != View::side || manifest.moves == before) return {};
    const TileKinds kinds(manifest.tiles);
    std::vector<BrokenRoom> rooms;
    for (const RoomFile& file : project.rooms) {
        if (!may_be_placed(file)) continue;
        const SideRoom room = side_room(file.value, kinds);
        add_if_broken(file, room, before, room, manifest.moves, rooms);
    }
    return rooms;
}

std::vector<std::string> describe(const BrokenRoom& room) {
    std::vector<std::string> clauses;
    if (room.left_out) clauses.emplace_back("it now traps a player however it is linked, so it is left out");
    for (int door = 0; door < std::ssize(room.doors); ++door) {
        std::vector<std::string> ends;
        for (const LostWay way : room.lost) {
            if (way.from == door && way.to != door) ends.push_back("to " + door_words(room, way.to));
        }
        if (std::ranges::count(room.lost, LostWay{door, door}) > 0) ends.emplace_back("back out");
        if (!ends.empty())
            clauses.push_back(
                fmt::format("door {} no longer leads {}", door_words(room, door), fmt::join(ends, " or ")));
    }
    if (!room.traps.empty()) {
        const std::string more = room.traps.size() > 1 ? fmt::format(" (and {} more)", room.traps.size() - 1) : "";
        clauses.push_back(fmt::format("a player can now get stuck at {},{}{}", room.traps[0].x, room.traps[0].y, more));
    }
    return clauses;
}

std::string door_letter(int door) {
    return door < 26 ? std::string(1, static_cast<char>('A' + door)) : std::to_string(door);
}

}  // namespace tile2d
