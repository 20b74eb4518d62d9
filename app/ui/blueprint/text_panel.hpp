#pragma once

#include <cstdint>
#include <string>

#include "ui/blueprint/blueprint_canvas.hpp"

namespace tile2d::editor {

/// The blueprint's file, to read and to type in.
class BlueprintTextPanel final : public Panel {
public:
    BlueprintTextPanel(Editor& editor, BlueprintCanvas& canvas);

    void draw() override;

private:
    void follow(const BlueprintFile& file);
    void draw_field(const BlueprintFile& file, ImVec2 size);
    void draw_lines(const BlueprintFile& file, ImVec2 corner, ImVec2 size, float scroll) const;
    int hovered_line(const BlueprintFile& file) const;

    Editor& editor_;
    BlueprintCanvas& canvas_;
    std::string path_;
    std::uint64_t revision_ = 0;
    std::string field_;
    int lines_ = 1;
    bool editable_ = true;
    /// Whether the field holds the keyboard, and so a copy of the text of its own.
    bool typing_ = false;
    /// Part of the field's id.
    int generation_ = 0;
    std::uint64_t reveal_serial_ = 0;
    int revealed_line_ = 0;
    bool scroll_to_revealed_ = false;
};

}  // namespace tile2d::editor
