#pragma once

#include <memory>
#include <tile2d/content/pieces.hpp>
#include <tile2d/content/project.hpp>

#include "ui/room/room_overlay.hpp"

namespace tile2d::editor {

Color group_color(int index);

/// Areas, groups, directions, references, pieces and doors on the room canvas, and the handles that change them.
class PointOverlay final : public RoomOverlay {
public:
    void draw(const CanvasView& view, const RoomFile& file) override;
    void add_handles(const CanvasView& view, const Room& room, std::vector<CanvasHandle>& all) override;

private:
    void draw_pieces(const CanvasView& view, const Room& room);

    std::shared_ptr<const WorldFiles> blueprints_;
    TileKinds kinds_;
    PieceSet pieces_;
};

}  // namespace tile2d::editor
