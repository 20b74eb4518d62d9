#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace tile2d::cli {

/// Matches the words after the command's name with its options. Throws WrongCall. Nothing when help was asked for.
std::optional<Arguments> parse_arguments(const Command& command, std::vector<std::string> words);

}  // namespace tile2d::cli
