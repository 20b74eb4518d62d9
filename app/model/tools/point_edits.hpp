#pragma once

#include <string>
#include <tile2d/content/catalog.hpp>
#include <tile2d/content/room.hpp>
#include <vector>

#include "model/tools/motions.hpp"
#include "model/workspace/selection.hpp"

// Names, references, areas and groups of spawn points, and pieces. A point is given by its index in its room.
namespace tile2d::editor {

/// The points among the selected cells, else the one selected point.
std::vector<int> selected_points(const Room& room, const Selection& selection);

/// References follow. An empty name takes them out.
void rename_point(Room& room, int point, const std::string& name, const Catalog& catalog);
/// Makes `field` of `point` refer to `target`, which gets a name if it has none. In a list, a second tie unties.
void tie_reference(std::vector<SpawnPoint>& points, int point, const FieldDeclaration& field, int target);

/// Puts the points into a new group. Returns its name.
std::string group_points(Room& room, const std::vector<int>& points);
/// An empty name dissolves the group.
void rename_group(Room& room, const std::string& from, const std::string& to);
/// How often a group appears, before anything is dropped for the budget or to keep the way clear.
double group_odds(const Room& room, const SpawnGroup& group);
/// The mean danger of its points at `depth` when it appears.
double group_danger(const Room& room, const SpawnGroup& group, const Catalog& catalog, int depth);

/// The drags of the canvas's handles.
Motion sizing_point(Sketch start, int point);
/// For a field that is a direction, a cell or a reference.
Motion aiming_field(Sketch start, int point, const FieldDeclaration& field);
Motion moving_piece(Sketch start, int piece);

}  // namespace tile2d::editor
