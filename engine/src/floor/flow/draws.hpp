#pragma once

#include <cstddef>
#include <cstdint>
#include <tile2d/core/random.hpp>

namespace tile2d::floor_stages {

/// Rolls one after another, for a search that cannot know how many it will need.
class Draws {
public:
    explicit Draws(Dice dice) : dice_(dice) {}

    Dice next() { return dice_.with(++count_); }
    int below(std::size_t count) { return static_cast<int>(next().below(count)); }
    std::int64_t count() const { return static_cast<std::int64_t>(count_); }

private:
    Dice dice_;
    std::uint64_t count_ = 0;
};

}  // namespace tile2d::floor_stages
