#pragma once

#include <string>
#include <string_view>

namespace tile2d::editor {

/// A file's text as a text field takes it: no byte order mark, and `\n` after each line.
std::string to_field_text(std::string_view file);

/// The reverse, with the byte order mark and the line ends of `previous`.
std::string from_field_text(std::string_view field, std::string_view previous);

/// False for text that a field would damage: it holds characters as 16 bits, and ends at a zero byte.
bool fits_field(std::string_view file);

}  // namespace tile2d::editor
