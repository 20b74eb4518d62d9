#pragma once

#include <string>
#include <tile2d/content/move_map.hpp>
#include <tile2d/content/room_ways.hpp>

#include "ui/room/room_overlay.hpp"

namespace tile2d::editor {

class RoomCanvas;
class Editor;

/// In the side view: where a player can stand, the moves from the hovered cell, which doors lead to which, and traps.
class SideOverlay final : public RoomOverlay {
public:
    SideOverlay(Editor& editor, RoomCanvas& canvas);

    void draw(const CanvasView& view, const RoomFile& file) override;
    std::string describe(const RoomFile& file, Point cell) override;
    void draw_buttons() override;

private:
    bool is_side_view() const;
    void refresh(const RoomFile& file);
    void draw_door_ways(const CanvasView& view) const;

    Editor& editor_;
    bool shown_ = true;
    std::pair<std::string, std::uint64_t> source_;
    SideRoom room_;
    /// With every door open.
    MoveMap map_;
    RoomWays ways_;
};

}  // namespace tile2d::editor
