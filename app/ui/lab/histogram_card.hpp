#pragma once

#include <imgui.h>

#include <optional>
#include <tile2d/analysis/distribution.hpp>

namespace tile2d::editor {

/// What was clicked on a card.
struct CardClick {
    std::optional<Bar> bar;
    /// The seed of the least or the greatest value.
    std::optional<Seed> seed;
};

/// One metric's histogram as an item. `previewed` is its value on the previewed floor.
CardClick draw_histogram_card(const Distribution& metric, std::optional<Fixed> previewed, ImVec2 size);

}  // namespace tile2d::editor
