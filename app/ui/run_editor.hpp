#pragma once

#include "model/launch.hpp"

namespace tile2d::editor {

/// Opens the window and returns the exit code once it is closed.
int run_editor(const Launch& launch);

}  // namespace tile2d::editor
