#pragma once

#include <filesystem>
#include <tile2d/core/geometry.hpp>
#include <vector>

#include "model/install.hpp"
#include "ui/widgets/picture.hpp"

namespace tile2d::editor {

class EditorFrame;

/// What the window shows while no project is open.
class Welcome {
public:
    explicit Welcome(EditorFrame& editor);

    void draw(Rect area);

private:
    void draw_title();
    void draw_starts(float width);
    void draw_recent(float width);
    void open(const std::filesystem::path& project);

    EditorFrame& editor_;
    std::vector<std::filesystem::path> recent_;
    std::vector<Sample> samples_ = samples();
    Picture icon_;
};

/// Empty when the editor's assets are missing.
Framebuffer load_editor_icon();

}  // namespace tile2d::editor
