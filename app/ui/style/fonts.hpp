#pragma once

#include <imgui.h>

#include <array>
#include <set>
#include <vector>

#include "ui/style/style.hpp"

namespace tile2d::editor {

/// The editor's fonts. Only glyphs that have been drawn are rasterised: all of Chinese would take seconds.
class Fonts {
public:
    /// Fills the atlas again if the scale is new or glyphs were found missing, and returns whether it did.
    /// Call it between frames.
    bool update(float scale);
    /// Notes the glyphs that `frame` needed and did not have. If there are any, the frame is not fit to be shown.
    bool find_missing(const ImDrawData& frame);

    void push(Font font) const;

private:
    struct Face {
        ImFont* font = nullptr;
        float size = 0;
        std::set<ImWchar> wanted;
        /// ImGui keeps pointers to these.
        std::vector<ImWchar> text_ranges;
        std::vector<ImWchar> icon_ranges;
    };

    void add_face(Font font);
    void add_placeholders(std::size_t index);

    std::array<Face, 5> faces_;
    float scale_ = 0;
    bool stale_ = true;
};

}  // namespace tile2d::editor
