#pragma once

#include <span>
#include <string>
#include <tile2d/core/geometry.hpp>
#include <vector>

#include "ui/shell/panel.hpp"

namespace tile2d::editor {

struct PlacedTab {
    std::string panel;
    Rect area;
};

/// Where the tabs are, and the panel, if any, to which each thing was done in this frame.
struct TabStrip {
    std::vector<PlacedTab> tabs;
    std::string pressed;
    std::string dragged;
    std::string double_clicked;
    std::string closed;
    std::string menu_wanted;
};

/// Tabs lose their icons, and then their titles, until they fit.
TabStrip draw_tab_strip(Rect area, std::span<const Panel* const> panels, const std::string& front, bool focused);

}  // namespace tile2d::editor
