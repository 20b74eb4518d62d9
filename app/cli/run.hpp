#pragma once

#include <functional>

#include "model/launch.hpp"

namespace tile2d::cli {

/// Carries out the command line and returns the exit code. `open_editor` is called when it names no headless command.
int run(int argc, char** argv, const std::function<int(const editor::Launch&)>& open_editor);

}  // namespace tile2d::cli
