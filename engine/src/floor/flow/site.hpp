#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "floor/flow/box_list.hpp"
#include "floor/room_tables.hpp"

namespace tile2d::floor_stages {

/// The rooms and corridors that are placed so far. It is a list of boxes and no grid, so it has no size, and taking
/// some away costs little.
class Site {
public:
    /// Nothing may lie further than this from the first room.
    static constexpr int reach = 4000;

    void clear() {
        rooms_.clear();
        corridors_.clear();
        work_ = 0;
    }

    /// `step` is what it is taken away and blamed by.
    void add_room(const PosedRoom& room, Point origin, int step) {
        rooms_.add({{origin.x, origin.y, room.size.width, room.size.height}, step, &room});
        latest_ = step;
    }
    /// It belongs to the step of the latest room.
    void add_corridor(Rect part) { corridors_.add({part, latest_}); }

    /// Takes away the latest room and its corridors.
    void take_back() {
        const auto is_latest = [&](const Thing& thing) { return thing.step == latest_; };
        rooms_.drop_last(is_latest);
        corridors_.drop_last(is_latest);
    }

    /// Takes away what the steps added that are not 0 in `steps`.
    void take_away(std::span<const std::uint8_t> steps) {
        const auto is_marked = [&](const Thing& thing) { return steps[thing.step] != 0; };
        rooms_.drop_all(is_marked);
        corridors_.drop_all(is_marked);
    }

    bool has_space_for(const PosedRoom& room, Point origin) {
        const Rect area{origin.x, origin.y, room.size.width, room.size.height};
        const auto meets = [&](Rect cells) { return overlaps_room(room, origin, cells); };
        return within_reach(area) &&
               !hits(rooms_, area,
                     [&](const Thing& other) {
                         count_steps(other.room->blocks.size());
                         return std::ranges::any_of(other.room->blocks, [&](Rect block) {
                             const Rect cells = moved(block, other.box.origin());
                             return overlap(cells, area) && meets(cells);
                         });
                     }) &&
               !hits(corridors_, area, [&](const Thing& part) { return meets(part.box); });
    }

    /// `cells` lie in no room, and at least `gap` cells from every corridor.
    bool is_clear(Rect cells, int gap) {
        return within_reach(cells) &&
               !hits(rooms_, cells,
                     [&](const Thing& other) { return overlaps_room(*other.room, other.box.origin(), cells); }) &&
               !hits(corridors_, grown(cells, gap), [](const Thing&) { return true; });
    }

    /// Whether a line with one bend at most leads from `a` to `b` past everything. It blames nothing.
    bool has_way(Point a, Point b) {
        const int blame = blame_;
        const auto is_open = [&](Point from, Point to) {
            return is_clear(hull({from.x, from.y, 1, 1}, {to.x, to.y, 1, 1}), 0);
        };
        const auto leads_by = [&](Point bend) { return is_open(a, bend) && is_open(bend, b); };
        const bool found = leads_by({a.x, b.y}) || leads_by({b.x, a.y});
        blame_ = blame;
        return found;
    }

    /// The last step in the order that was in the way since the last call, or -1.
    int take_blame() { return std::exchange(blame_, -1); }
    /// The work done since the last call, counted in looks at the site.
    std::int64_t take_work() { return std::exchange(work_, 0); }
    /// Counts so many small steps, such as comparisons of two boxes, which add up in rooms of many doors or corners.
    void count_steps(std::size_t steps) { work_ += static_cast<std::int64_t>(steps / 16); }

private:
    struct Thing {
        Rect box;
        int step = 0;
        /// Null for a part of a corridor.
        const PosedRoom* room = nullptr;
    };

    static constexpr bool within_reach(Rect box) {
        return box.x > -reach && box.y > -reach && box.right() < reach && box.bottom() < reach;
    }

    bool overlaps_room(const PosedRoom& room, Point origin, Rect cells) {
        if (!room.shaped) return overlap({origin.x, origin.y, room.size.width, room.size.height}, cells);
        count_steps(room.blocks.size());
        return std::ranges::any_of(room.blocks, [&](Rect block) { return overlap(moved(block, origin), cells); });
    }

    template <class Meets>
    bool hits(const BoxList<Thing>& things, Rect area, Meets meets) {
        ++work_;
        const Thing* thing = things.find(area, meets);
        if (thing != nullptr) blame_ = std::max(blame_, thing->step);
        return thing != nullptr;
    }

    BoxList<Thing> rooms_;
    BoxList<Thing> corridors_;
    int latest_ = 0;
    int blame_ = -1;
    std::int64_t work_ = 0;
};

}  // namespace tile2d::floor_stages
