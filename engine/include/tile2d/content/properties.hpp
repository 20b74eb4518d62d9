#pragma once

#include <map>
#include <string>
#include <string_view>

namespace tile2d {

/// Keys that belong to the game. Sorted, so that the order of lines in a file changes no export.
using Properties = std::map<std::string, std::string>;

/// Keys that start so are kept for tile2d, so that it can gain one without taking it from a game.
inline constexpr std::string_view reserved_key_prefix = "tile2d.";

/// In any letter case.
bool is_reserved_key(std::string_view key);

}  // namespace tile2d
