#pragma once

#include <string>
#include <tile2d/window/input.hpp>

namespace tile2d::editor {

class EditorFrame;

/// Finds any command by a few of its letters.
class CommandPalette {
public:
    void open();
    void draw(EditorFrame& editor, Key pressed);

private:
    void draw_matches(EditorFrame& editor, Key pressed, bool query_changed);

    bool open_wanted_ = false;
    std::string query_;
    int chosen_ = 0;
};

}  // namespace tile2d::editor
