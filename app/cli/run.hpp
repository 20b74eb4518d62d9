#pragma once

#include <functional>
#include <string>

#include "model/launch.hpp"

namespace tile2d::cli {

/// Carries out the command line and returns the exit code. `open_editor` is called when it names no headless command.
/// Failures then go to `report`, since there may be no terminal.
int run(int argc, char** argv, const std::function<int(const editor::Launch&)>& open_editor,
        const std::function<void(const std::string&)>& report);

}  // namespace tile2d::cli
