#pragma once

#include <vector>

#include "cli/command.hpp"

namespace tile2d::cli {

Command check_command();
Command new_command();
Command fmt_command();
Command upgrade_command();
Command floor_command();
Command room_command();
Command import_command();
Command pack_command();
/// `stamp` and `world`.
std::vector<Command> world_commands();
/// `stats`, `diff` and `find`.
std::vector<Command> lab_commands();

}  // namespace tile2d::cli
