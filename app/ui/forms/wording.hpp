#pragma once

#include <fmt/core.h>

#include <string>
#include <tile2d/content/depth_range.hpp>

#include "model/wording.hpp"

namespace tile2d::editor {

/// "any depth", "depth 3+", "depth 2–4".
inline std::string depth_words(DepthRange range) {
    if (range == DepthRange{}) return "any depth";
    if (range.last == 0) return fmt::format("depth {}+", range.first);
    if (range.last == range.first) return fmt::format("depth {}", range.first);
    return fmt::format("depth {}–{}", range.first, range.last);
}

}  // namespace tile2d::editor
