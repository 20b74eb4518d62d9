#include "cli/commands.hpp"
#include "cli/lab/lab.hpp"

namespace tile2d::cli {

std::vector<Command> lab_commands() { return {stats_command(), diff_command(), find_command()}; }

}  // namespace tile2d::cli
