#pragma once

#include <imgui.h>

#include <string>
#include <vector>

#include "ui/style/fonts.hpp"

namespace tile2d::editor {

struct Landmark {
    std::string name;
    /// The id of the panel that it is in, if any.
    std::string panel;
    ImVec2 min;
    ImVec2 max;
    std::string value;
};

/// An ImGui context, current while this lives, with what our look and widgets add to it.
struct UiContext {
    UiContext();
    UiContext(const UiContext&) = delete;
    UiContext& operator=(const UiContext&) = delete;
    ~UiContext();

    /// Call it between frames.
    void set_look(bool dark_colors, float new_scale);

    bool dark = true;
    float scale = 0;
    Fonts fonts;

    /// The pointer has rested long enough, or has come straight from another tooltip.
    bool tooltips_due = false;
    bool tooltip_shown = false;

    bool landmarks_wanted = false;
    std::vector<Landmark> landmarks;
    std::string panel_being_drawn;
};

UiContext& ui_context();

}  // namespace tile2d::editor
