#pragma once

namespace tile2d {

/// `A..B` in a file; both ends are included.
struct CountRange {
    int least = 1;
    int most = 1;

    constexpr bool contains(int count) const { return count >= least && count <= most; }
    friend constexpr bool operator==(CountRange, CountRange) = default;
};

}  // namespace tile2d
