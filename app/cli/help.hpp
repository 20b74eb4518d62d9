#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace tile2d::cli {

/// `tile2d_editor fmt [PROJECT] [--check]`.
std::string usage_of(const Command& command);
std::string help_of(const Command& command);
std::string help_of(const std::vector<Command>& commands);

}  // namespace tile2d::cli
