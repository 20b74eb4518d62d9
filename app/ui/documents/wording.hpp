#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <tile2d/content/depth_range.hpp>

namespace tile2d::editor {

/// "1 file", "3 files".
template <class Count>
std::string counted(Count count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

/// "any depth", "depth 3+", "depth 2–4".
inline std::string depth_words(DepthRange range) {
    if (range == DepthRange{}) return "any depth";
    if (range.last == 0) return fmt::format("depth {}+", range.first);
    if (range.last == range.first) return fmt::format("depth {}", range.first);
    return fmt::format("depth {}–{}", range.first, range.last);
}

}  // namespace tile2d::editor
