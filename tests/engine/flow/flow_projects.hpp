#pragma once

#include <map>
#include <string>
#include <tile2d/content/project.hpp>

// Format-2 projects that are made up in memory.

namespace tile2d::test {

/// Texts by path.
using Files = std::map<std::string, std::string>;

/// Adds a manifest with a few kinds, and a catalog, unless `files` has them.
Project project_of(Files files);
Files rooms_of(const Project& project);

/// A plain room with a door two cells wide in the middle of each wall.
std::string box_room(int width, int height, const std::string& lines = "transform rotate\n");
Files rooms_with_one_door_a_wall();

/// The text of one of the project's flows, for every depth.
std::string without_depth(const Project& project, const std::string& flow);
/// Loops of five rooms, each with a side room, one after the other.
std::string chain_of_loops(int rooms);
/// Every room but the leaves has `links` links.
std::string tree_of_hubs(int links, int levels);

}  // namespace tile2d::test
