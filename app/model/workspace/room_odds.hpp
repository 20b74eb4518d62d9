#pragma once

#include <string>
#include <tile2d/floor/floor_content.hpp>

namespace tile2d::editor {

/// How often the room at `path` fills a slot at the content's depth, or why it never does, in a sentence.
std::string describe_room_odds(const FloorContent& content, const std::string& path);

}  // namespace tile2d::editor
