#pragma once

#include <string>
#include <vector>

#include "model/tools/room_sheet.hpp"
#include "model/tools/room_variants.hpp"
#include "ui/room/kind_brushes.hpp"
#include "ui/room/room_overlay.hpp"
#include "ui/room/room_scene.hpp"

namespace tile2d::editor {

class RoomCanvas final : public Panel {
public:
    /// Adds its commands and its part of the status bar too.
    explicit RoomCanvas(Editor& editor);

    void draw() override;
    Toolbox& toolbox() { return view_.easel().toolbox; }
    /// Its easel knows what is selected, and add_canvas_command() takes it.
    CanvasView& canvas() { return view_; }
    RoomVariants& variants() { return variants_; }
    /// The art that was drawn last; null when no look dresses the room.
    const Dressing* dressing() const { return scene_.dressing(); }
    /// `overlay` is one that the editor keeps.
    void add_overlay(RoomOverlay& overlay) { overlays_.push_back(&overlay); }

private:
    void add_brush_commands();
    void add_variation_commands();
    void take_drops();
    void keep_brush_known(const Room& room);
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
    KindBrushes kinds_{editor_, view_.easel().toolbox};
    RoomVariants variants_{editor_.workspace()};
    std::vector<RoomOverlay*> overlays_;
};

}  // namespace tile2d::editor
