#pragma once

#include <tile2d/content/project.hpp>

namespace tile2d {

/// Warns of files that another system would refuse or confuse, and of rooms that are copies of one another.
Diagnostics check_file_names(const Project& project);

}  // namespace tile2d
