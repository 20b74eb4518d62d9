#pragma once

#include <imgui.h>

#include <string_view>

#include "ui/style/tone.hpp"

// For lists whose items are drawn by hand.
namespace tile2d::editor {

/// A clickable background, with no gap after it. Push an id first.
bool list_item(bool selected, ImVec2 size);

/// At a screen position, cut short to `width`.
void put_text(ImVec2 at, float width, std::string_view text, Tone tone);

/// Scrolls no further than it takes to show a row.
void scroll_to_row(int row, float row_height);

/// Call it straight after a search box. If the list then has one match, Enter picks it.
bool search_entered();

}  // namespace tile2d::editor
