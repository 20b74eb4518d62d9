#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tile2d/content/look.hpp>

#include "model/tools/shapes.hpp"

namespace tile2d::editor {

enum class Tool : std::uint8_t { paint, spawn, select, pick };

enum class Shape : std::uint8_t { pencil, line, rectangle, filled_rectangle, fill };

/// Tiles of a tileset, for one of a room's painted layers.
struct ArtBrush {
    std::string layer;
    std::string tileset;
    Grid<RuleTile> stamp;
    /// Each cell gets any one tile of the stamp.
    bool scatter = false;
};

/// What the designer holds.
struct Toolbox {
    Tool tool = Tool::paint;
    Shape shape = Shape::pencil;
    /// What Tool::paint lays, and on which layer.
    Symbol symbol = U'#';
    int layer = 0;
    Mirror mirror;
    /// With one, Tool::paint lays this in place of `symbol`.
    std::optional<ArtBrush> art;
};

}  // namespace tile2d::editor
