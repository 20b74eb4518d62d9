#pragma once

#include <tile2d/content/flow.hpp>
#include <tile2d/content/project.hpp>

namespace tile2d {

/// The longest of a few plain rows of rooms that the rooms of `project` can fill, or else a floor of one room. It will
/// be saved at `path`. `shaft` is as in Flow, and `tag` is that of its nodes.
Flow starting_flow(Project project, const std::string& path, const std::string& shaft, const std::string& tag);

}  // namespace tile2d
