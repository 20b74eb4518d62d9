#pragma once

#include <map>
#include <string>

namespace tile2d {

/// Keys that belong to the game. Sorted, so that the order of lines in a file changes no export.
using Properties = std::map<std::string, std::string>;

}  // namespace tile2d
