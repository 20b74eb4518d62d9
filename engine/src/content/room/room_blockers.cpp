#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <tile2d/core/limits.hpp>
#include <utility>

#include "content/room/room_centre.hpp"
#include "content/room/room_rules.hpp"
#include "content/text/patches.hpp"

namespace tile2d {
namespace {

/// The generator then leaves out whatever would bar the way.
bool is_kept_clear(const RoomCase& subject) { return subject.manifest.floor.keep_clear || subject.flows_only; }

bool may_block(const RoomCase& subject, const SpawnPoint& point) {
    // What is left to chance may as well give way. What is certain is meant to be there.
    if (is_kept_clear(subject) && (point.chance < Fixed::whole(1) || !point.group.empty() || point.table.size() > 1))
        return false;
    return point.chance > Fixed{} && subject.shape.in_main_area(point.cell) &&
           std::ranges::any_of(point.table, [&](const SpawnEntry& entry) {
               const Entity* entity = subject.catalog.find(entry.id);
               return entry.weight > 0 && entity != nullptr && entity->blocks;
           });
}

/// Patches of floor that grow together as cells are opened, each in about constant time.
class GrowingPatches {
public:
    explicit GrowingPatches(const Grid<Tile>& tiles)
        : patches_(floor_patches(tiles)), joined_to_(1 + patches_.cells().size()) {
        std::iota(joined_to_.begin(), joined_to_.end(), 0);
    }

    bool would_join(Point cell, const std::vector<Point>& ends) {
        return std::ranges::all_of(ends, [&](Point end) {
            const auto leads_there = [&](Side side) { return patch_at(cell + step(side)) == patch_at(end); };
            return end == cell || (patch_at(end) != 0 && std::ranges::any_of(all_sides, leads_there));
        });
    }

    void open(Point cell) {
        patches_[cell] = --unused_;
        for (const Side side : all_sides) {
            if (const int patch = patch_at(cell + step(side)); patch != 0) joined_to_[patch] = patches_[cell];
        }
    }

private:
    /// 0 for a closed cell.
    int patch_at(Point cell) {
        int patch = patches_.value_or(cell, 0);
        while (joined_to_[patch] != patch) patch = joined_to_[patch] = joined_to_[joined_to_[patch]];
        return patch;
    }

    Grid<int> patches_;
    std::vector<int> joined_to_;
    /// Opened cells take their numbers from the top, which the patches cannot reach.
    int unused_ = static_cast<int>(joined_to_.size());
};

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
            doors.push_back(door_cell(size, door));
            for (int i = 0; i < door.length; ++i) walkable_[door_cell(size, door, i)] = Tile::floor;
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
        GrowingPatches patches(walkable_);
        for (const SpawnPoint* point : std::exchange(blockers_, {})) {
            if (patches.would_join(point->cell, ends)) {
                cut.push_back(point);
                walkable_[point->cell] = Tile::floor;
            } else {
                patches.open(point->cell);
                blockers_.push_back(point);
            }
        }
        return cut;
    }

    void warn(const Points& cut, std::string_view harm) const {
        const std::string others = cut.size() > 1 ? fmt::format(", with {} more,", cut.size() - 1) : "";
        Diagnostic& warning = subject_.reporter.warning(
            place_of_spawn(subject_, *cut[0]), "spawn-blocks-way",
            fmt::format("an entity that blocks its tile at {}{} could {}{}; move the point or widen the way",
                        cell_name(cut[0]->cell), others, harm,
                        is_kept_clear(subject_) ? ", and is then left out" : ""));
        for (const SpawnPoint* point : cut) warning.cells.push_back(point->cell);
    }

    const RoomCase& subject_;
    Grid<Tile> walkable_;
    Points blockers_;
};

}  // namespace

void check_blockers(const RoomCase& subject) {
    const Room& room = subject.room;
    if (subject.manifest.view == View::side) return;
    if (std::max(room.tiles.width(), room.tiles.height()) > limits::max_slot_size) return;
    if (std::ranges::none_of(room.spawns, [&](const SpawnPoint& point) { return may_block(subject, point); })) return;
    BlockedRoom blocked(subject);
    const std::vector<Point> doors = blocked.open_doors();
    if (doors.empty() || !blocked.join(doors, "cut the doors off from each other") || is_kept_clear(subject)) return;
    blocked.join({doors[0], centre_tile(room, subject.shape)},
                 "shut off the room's centre, where a start or an exit goes");
}

}  // namespace tile2d
