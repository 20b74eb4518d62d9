#pragma once

#include "ui/lab/floor_view.hpp"

// What is drawn over a floor's picture, which is dark in either look.
namespace tile2d::editor {

void draw_link_graph(const Floor& floor, const FloorPlacement& placement);
void draw_way_to_exit(const Portrait& portrait, const FloorPlacement& placement);
/// Each gate, joined to its key.
void draw_locks(const Floor& floor, const FloorPlacement& placement);
void draw_changed_slots(const Portrait& portrait, const FloorPlacement& placement);
void draw_unreachable_points(const Floor& floor, const FloorPlacement& placement);

/// Round the room that `cell` belongs to, or round its slot when that is rock.
void draw_hovered_slot(const Floor& floor, Point cell, const FloorPlacement& placement);
void draw_chosen_slot(const Floor& floor, Point cell, const FloorPlacement& placement);
/// Lights the rooms of a node of the floor's flow.
void draw_node_rooms(const Floor& floor, const std::string& node, const FloorPlacement& placement);
void draw_pointed_cell(Point cell, const FloorPlacement& placement);

}  // namespace tile2d::editor
