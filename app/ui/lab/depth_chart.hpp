#pragma once

#include <imgui.h>

#include <optional>
#include <span>

#include "model/lab/sweeps.hpp"

namespace tile2d::editor {

/// Danger against depth beside the budget, as one item. Returns the depth that was clicked.
std::optional<int> draw_depth_chart(std::span<const DepthSample> samples, int previewed_depth, ImVec2 size);

}  // namespace tile2d::editor
