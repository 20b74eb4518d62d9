#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/limits.hpp>

#include "content/patches.hpp"
#include "content/room_centre.hpp"
#include "content/room_rules.hpp"

namespace tile2d {
namespace {

bool may_block(const RoomCase& subject, const SpawnPoint& point) {
    return point.chance > Fixed{} && subject.shape.in_main_area(point.cell) &&
           std::ranges::any_of(point.table, [&](const SpawnEntry& entry) {
               const Entity* entity = subject.catalog.find(entry.id);
               return entry.weight > 0 && entity != nullptr && entity->blocks;
           });
}

/// A room in which every point that may block has done so, but for those already warned of.
class BlockedRoom {
public:
    explicit BlockedRoom(const RoomCase& subject) : subject_(subject), walkable_(subject.room.tiles) {
        for (const SpawnPoint& point : subject.room.spawns) {
            if (!may_block(subject, point) || walkable_[point.cell] == Tile::wall) continue;
            blockers_.push_back(&point);
            walkable_[point.cell] = Tile::wall;
        }
    }

    /// Opens the doors of the main area, and gives a cell of each.
    std::vector<Point> open_doors() {
        std::vector<Point> doors;
        const Size size = walkable_.size();
        for (const Door& door : subject_.shape.doors) {
            if (!subject_.shape.in_main_area(cell_behind(size, door))) continue;
            doors.push_back(border_cell(size, door.side, door.first));
            for (int i = 0; i < door.length; ++i) walkable_[border_cell(size, door.side, door.first + i)] = Tile::floor;
        }
        return doors;
    }

    /// Warns of each set of points that parts `ends`. False when it gave up with some of them still parted.
    bool join(const std::vector<Point>& ends, std::string_view harm) {
        constexpr int most_rounds = 8;
        for (int round = 0; !blockers_.empty() && !joined(ends); ++round) {
            const Points cut = round < most_rounds ? take_cut(ends) : Points{};
            if (cut.empty()) return false;
            warn(cut, harm);
        }
        return true;
    }

private:
    using Points = std::vector<const SpawnPoint*>;

    bool joined(const std::vector<Point>& ends) const {
        const Grid<int> patches = floor_patches(walkable_);
        return std::ranges::all_of(ends, [&](Point end) { return patches[end] == patches[ends[0]]; });
    }

    /// Finds points that together part `ends` and of which none is spare, and clears them.
    Points take_cut(const std::vector<Point>& ends) {
        Points cut;
        for (const SpawnPoint* point : blockers_) {
            walkable_[point->cell] = Tile::floor;
            if (!joined(ends)) continue;
            walkable_[point->cell] = Tile::wall;
            cut.push_back(point);
        }
        for (const SpawnPoint* point : cut) walkable_[point->cell] = Tile::floor;
        std::erase_if(blockers_, [&](const SpawnPoint* point) { return std::ranges::count(cut, point) > 0; });
        for (const SpawnPoint* point : blockers_) walkable_[point->cell] = Tile::wall;
        return cut;
    }

    void warn(const Points& cut, std::string_view harm) const {
        const std::string others = cut.size() > 1 ? fmt::format(", with {} more,", cut.size() - 1) : "";
        Diagnostic& warning = subject_.reporter.warning(
            place_of_spawn(subject_, *cut[0]), "spawn-blocks-way",
            fmt::format("an entity that blocks its tile at {}{} could {}; move the point or widen the way",
                        cell_name(cut[0]->cell), others, harm));
        for (const SpawnPoint* point : cut) warning.cells.push_back(point->cell);
    }

    const RoomCase& subject_;
    Grid<Tile> walkable_;
    Points blockers_;
};

}  // namespace

void check_blockers(const RoomCase& subject) {
    const Room& room = subject.room;
    if (std::max(room.tiles.width(), room.tiles.height()) > limits::max_slot_size) return;
    BlockedRoom blocked(subject);
    const std::vector<Point> doors = blocked.open_doors();
    if (doors.empty() || !blocked.join(doors, "cut the doors off from each other")) return;
    blocked.join({doors[0], centre_tile(room, subject.shape)},
                 "shut off the room's centre, where a start or an exit goes");
}

}  // namespace tile2d
