#pragma once

#include "cli/command.hpp"

namespace tile2d::cli {

Command stamp_command();

}  // namespace tile2d::cli
