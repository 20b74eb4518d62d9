#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tile2d/core/geometry.hpp>
#include <vector>

namespace tile2d::floor_stages {

/// Things with a `box`, whose sides lie less than 8,000 from 0. Those that were added one after another mostly lie
/// together, so a search skips them in groups.
template <class Thing>
class BoxList {
public:
    void clear() {
        things_.clear();
        boxes_.clear();
        hulls_.clear();
    }

    void add(const Thing& thing) {
        things_.push_back(thing);
        index(thing.box);
    }

    /// Takes things off the end for as long as they are `unwanted`. A hull may stay larger than it need be.
    template <class Unwanted>
    void drop_last(Unwanted unwanted) {
        for (; !things_.empty() && unwanted(things_.back()); things_.pop_back()) {
            boxes_.pop_back();
            if (boxes_.size() % group == 0) hulls_.pop_back();
        }
    }

    template <class Unwanted>
    void drop_all(Unwanted unwanted) {
        const auto whole_groups =
            static_cast<std::size_t>(std::ranges::find_if(things_, unwanted) - things_.begin()) / group;
        std::erase_if(things_, unwanted);
        boxes_.resize(whole_groups * group);
        hulls_.resize(whole_groups);
        while (boxes_.size() < things_.size()) index(things_[boxes_.size()].box);
    }

    /// The latest thing whose box overlaps `area` and that `meets` it, or null.
    template <class Meets>
    const Thing* find(Rect area, Meets meets) const {
        const std::uint64_t asked = packed(area.right() - 1, area.bottom() - 1, -area.x, -area.y) | borrow_bits;
        const auto overlaps = [&](std::uint64_t box) { return (~(asked - box) & borrow_bits) == 0; };
        for (std::size_t hull = hulls_.size(), end = boxes_.size(); hull-- > 0; end = hull * group) {
            if (!overlaps(hulls_[hull])) continue;
            for (std::size_t i = end; i-- > hull * group;) {
                if (overlaps(boxes_[i]) && meets(things_[i])) return &things_[i];
            }
        }
        return nullptr;
    }

private:
    static constexpr std::size_t group = 16;
    // A box is four 16-bit numbers in one word, so that one subtraction compares all four sides.
    static constexpr std::uint64_t borrow_bits = 0x8000800080008000U;

    static constexpr std::uint64_t packed(int a, int b, int c, int d) {
        const auto field = [](int value) { return static_cast<std::uint64_t>(std::int64_t{value} + 0x4000); };
        return field(a) | field(b) << 16U | field(c) << 32U | field(d) << 48U;
    }

    void index(Rect area) {
        const std::uint64_t box = packed(area.x, area.y, 1 - area.right(), 1 - area.bottom());
        if (boxes_.size() % group == 0) hulls_.push_back(box);
        // The hull has the lesser of each pair of numbers.
        const std::uint64_t lesser = ((((hulls_.back() | borrow_bits) - box) & borrow_bits) >> 15U) * 0xffffU;
        hulls_.back() = (box & lesser) | (hulls_.back() & ~lesser);
        boxes_.push_back(box);
    }

    std::vector<Thing> things_;
    std::vector<std::uint64_t> boxes_;
    std::vector<std::uint64_t> hulls_;
};

}  // namespace tile2d::floor_stages
