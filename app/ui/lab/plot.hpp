#pragma once

#include <imgui.h>

#include <cstdint>
#include <string_view>

#include "ui/widgets/drawing.hpp"

// The strokes that the seed lab's charts are made of. They draw into the current window and follow its alpha.
namespace tile2d::editor::plot {

/// A rectangle of the screen.
struct Box {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;

    float width() const { return right - left; }
    float height() const { return bottom - top; }
    ImVec2 min() const { return {left, top}; }
    ImVec2 max() const { return {right, bottom}; }
    ImVec2 centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
    Box inset(float by) const { return {left + by, top + by, right - by, bottom - by}; }
    bool contains(ImVec2 p) const { return p.x >= left && p.x < right && p.y >= top && p.y < bottom; }
};

/// An invisible button at the cursor, and its place.
Box item(const char* id, ImVec2 size, ImGuiButtonFlags flags = 0);

enum class Align : std::uint8_t { left, centre, right };

/// `at` is on the text's left edge, middle or right edge, halfway up. Returns its place.
Box label(ImVec2 at, std::string_view text, ImU32 color, Align align = Align::left);
/// A label on a rounded plate, to be read over a picture.
Box chip(ImVec2 at, std::string_view text, ImU32 color, Align align = Align::left);

void fill(const Box& box, ImU32 color, float rounding = 0);
/// A track that is filled to `share`. Any share above 0 shows.
void gauge(const Box& box, double share, ImU32 color);
void dashed_line(ImVec2 from, ImVec2 to, ImU32 color, float thickness);

/// A line of a ranking: a name, a gauge and figures. Returns whether it was clicked.
struct RankRow {
    std::string_view name;
    double share = 0;
    std::string_view figure;
    /// A second figure, for which there may be no room.
    std::string_view detail;
    ImU32 color = 0;
    bool selected = false;
};
bool rank_row(const RankRow& row);
/// A line of the same height with a name and a remark. Returns whether it was clicked.
bool remark_row(std::string_view name, std::string_view remark, Tone tone);

}  // namespace tile2d::editor::plot
