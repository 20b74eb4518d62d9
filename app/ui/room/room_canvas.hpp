#pragma once

#include <string>

#include "model/tools/room_sheet.hpp"
#include "ui/room/room_scene.hpp"

namespace tile2d::editor {

class RoomCanvas final : public Panel {
public:
    /// Adds its commands and its part of the status bar too.
    explicit RoomCanvas(Editor& editor);

    void draw() override;
    Toolbox& toolbox() { return view_.easel().toolbox; }

private:
    void add_brush_commands();
    View view() const;
    void draw_toolbar(const Room& room);
    void draw_chances(const Room& room) const;
    std::string ghost_entity() const;
    std::string brush_name() const;
    std::string describe_hovered() const;

    Editor& editor_;
    RoomSheet sheet_;
    CanvasView view_;
    RoomScene scene_;
};

}  // namespace tile2d::editor
