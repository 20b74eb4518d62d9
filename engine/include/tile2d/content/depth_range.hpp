#pragma once

namespace tile2d {

/// The floors on which something appears.
struct DepthRange {
    int first = 1;
    /// 0 is no end.
    int last = 0;

    constexpr bool contains(int depth) const { return depth >= first && (last == 0 || depth <= last); }
    friend constexpr bool operator==(DepthRange, DepthRange) = default;
};

}  // namespace tile2d
