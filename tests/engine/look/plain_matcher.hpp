#pragma once

#include <map>
#include <tile2d/content/project.hpp>
#include <tile2d/look/dress.hpp>
#include <vector>

// The oracle for compiled rules: it tests cell after cell, as the manual tells it.

namespace tile2d::test {

/// By layer, the tiles in drawing order. It knows no `like`, dual layers, reserving stamps or pivots between cells.
std::vector<std::vector<ArtTile>> match_plainly(const Project& project, const Look& look, const Looks& looks,
                                                const BareMap& map);

/// Its one theme has the look, whose tileset `t` has 64 tiles of 4x4 pixels; the even ones are opaque. `more` are
/// further files.
Project project_with_look(const std::string& layers, std::map<std::string, std::string> more = {});
/// Walls, water, pits and scatter in three layers, as a game has them.
std::string forty_rules();
/// Patches of wall, floor, water and pit.
BareMap cave_map(Size size, Seed seed);

}  // namespace tile2d::test
