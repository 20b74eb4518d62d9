#include "cli/commands.hpp"

namespace tile2d::cli {

std::vector<Command> world_commands() { return {}; }

}  // namespace tile2d::cli
