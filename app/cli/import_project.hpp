#pragma once

#include "cli/command.hpp"

namespace tile2d::cli {

/// `import FILE... --into DIR`. Returns the exit code.
int import_into_project(const Arguments& arguments, const std::vector<std::string>& files, const std::string& folder);

}  // namespace tile2d::cli
