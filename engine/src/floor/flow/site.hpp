#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "floor/room_tables.hpp"

namespace tile2d::floor_stages {

/// The rooms and corridors that are placed so far. It is a list of boxes and no grid, so it has no size, and taking the
/// latest ones away costs nothing.
class Site {
public:
    /// Nothing may lie further than this from the first room.
    static constexpr int reach = 4000;

    void clear() {
        take_back_to(0);
        queries_ = 0;
    }

    /// `step` is what take_back_to() and blame() know it by.
    void add_room(const PosedRoom& room, Point origin, int step) {
        room_boxes_.push_back(as_stored({origin.x, origin.y, room.size.width, room.size.height}));
        rooms_.push_back({&room, origin, step});
    }

    void add_corridor(Rect part, int step) {
        corridor_boxes_.push_back(as_stored(part));
        corridors_.push_back({nullptr, part.origin(), step, part.size()});
    }

    /// Takes away what `step` and the later ones added.
    void take_back_to(int step) {
        for (; !rooms_.empty() && rooms_.back().step >= step; rooms_.pop_back()) room_boxes_.pop_back();
        for (; !corridors_.empty() && corridors_.back().step >= step; corridors_.pop_back()) corridor_boxes_.pop_back();
    }

    bool has_space_for(const PosedRoom& room, Point origin) {
        const Rect area{origin.x, origin.y, room.size.width, room.size.height};
        const auto meets = [&](Rect cells) { return overlaps_room(room, origin, cells); };
        return within_reach(area) &&
               !hits(room_boxes_, rooms_, area,
                     [&](const Thing& other) {
                         return std::ranges::any_of(other.room->blocks,
                                                    [&](Rect block) { return meets(moved(block, other.origin)); });
                     }) &&
               !hits(corridor_boxes_, corridors_, area, [&](const Thing& part) {
                   return meets({part.origin.x, part.origin.y, part.size.width, part.size.height});
               });
    }

    /// `cells` lie in no room, and at least `gap` cells from every corridor.
    bool is_clear(Rect cells, int gap) {
        return within_reach(cells) &&
               !hits(room_boxes_, rooms_, cells,
                     [&](const Thing& other) { return overlaps_room(*other.room, other.origin, cells); }) &&
               !hits(corridor_boxes_, corridors_, grown(cells, gap), [](const Thing&) { return true; });
    }

    /// The latest step that was in the way since the last call.
    int take_blame() { return std::exchange(blame_, -1); }
    /// A measure of the work done since clear().
    std::int64_t queries() const { return queries_; }

private:
    struct Thing {
        const PosedRoom* room = nullptr;
        Point origin;
        int step = 0;
        Size size;
    };

    // A box is four 16-bit numbers in one word, so that one subtraction compares all four sides.
    static constexpr std::uint64_t borrow_bits = 0x8000800080008000U;

    static constexpr std::uint64_t packed(int a, int b, int c, int d) {
        const auto field = [](int value) { return static_cast<std::uint64_t>(std::int64_t{value} + 0x4000); };
        return field(a) | field(b) << 16U | field(c) << 32U | field(d) << 48U;
    }
    static constexpr std::uint64_t as_stored(Rect box) {
        return packed(box.x, box.y, 1 - box.right(), 1 - box.bottom());
    }
    static constexpr std::uint64_t as_asked(Rect box) {
        return packed(box.right() - 1, box.bottom() - 1, -box.x, -box.y) | borrow_bits;
    }
    static constexpr bool within_reach(Rect box) {
        return box.x > -reach && box.y > -reach && box.right() < reach && box.bottom() < reach;
    }

    static bool overlaps_room(const PosedRoom& room, Point origin, Rect cells) {
        return std::ranges::any_of(room.blocks, [&](Rect block) { return overlap(moved(block, origin), cells); });
    }

    /// The latest first, since what is in the way is most often near.
    template <class Meets>
    bool hits(const std::vector<std::uint64_t>& boxes, const std::vector<Thing>& things, Rect area, Meets meets) {
        ++queries_;
        const std::uint64_t asked = as_asked(area);
        for (std::size_t i = boxes.size(); i-- > 0;) {
            if ((~(asked - boxes[i]) & borrow_bits) != 0 || !meets(things[i])) continue;
            blame_ = std::max(blame_, things[i].step);
            return true;
        }
        return false;
    }

    std::vector<std::uint64_t> room_boxes_;
    std::vector<Thing> rooms_;
    std::vector<std::uint64_t> corridor_boxes_;
    std::vector<Thing> corridors_;
    int blame_ = -1;
    std::int64_t queries_ = 0;
};

}  // namespace tile2d::floor_stages
