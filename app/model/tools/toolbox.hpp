#pragma once

#include <cstdint>

#include "model/tools/shapes.hpp"

namespace tile2d::editor {

enum class Tool : std::uint8_t { paint, spawn, select, pick };

enum class Shape : std::uint8_t { pencil, line, rectangle, filled_rectangle, fill };

/// What the designer holds.
struct Toolbox {
    Tool tool = Tool::paint;
    Shape shape = Shape::pencil;
    /// What Tool::paint lays, and on which layer.
    Symbol symbol = U'#';
    int layer = 0;
    Mirror mirror;
};

}  // namespace tile2d::editor
