#pragma once

#include <string>
#include <tile2d/content/room.hpp>
#include <vector>

#include "content/room/room_syntax.hpp"

// The lines of painted layers. A layer has one `layer` line, and a `paint` line for each row that has tiles:
//
//     layer decor castle props below=1
//     paint decor 3 4 12 13x . props:7
namespace tile2d {

void read_layer_line(const RoomLine& line, RoomFile& file, Reporter& reporter);
/// Once the room has its size and all its layers.
void read_paint_lines(std::span<const Line> lines, RoomFile& file, Reporter& reporter);

std::string layer_line(const PaintedLayer& layer);
/// Empty for a row without tiles.
std::string paint_line(const PaintedLayer& layer, int y);

}  // namespace tile2d
