#pragma once

#include <map>
#include <string>
#include <tile2d/content/project.hpp>

namespace tile2d {

/// The new text of each file that must change for a format-1 project to be read as format 2, by path. No floor and no
/// world changes. There is no value when a file could not be read whole, or would come to mean something else.
Result<std::map<std::string, std::string>> upgraded_files(const Project& project);

}  // namespace tile2d
