#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "model/commands/command.hpp"
#include "model/flow/flow_board.hpp"
#include "model/flow/flow_floor_search.hpp"
#include "ui/shell/panel.hpp"
#include "ui/view/pan_zoom_view.hpp"

namespace tile2d::editor {

class Editor;

/// The canvas of the selected flow.
class FlowPanel final : public Panel {
public:
    /// Adds its commands too.
    FlowPanel(Editor& editor, FlowBoard& board);
    void draw() override;

private:
    static constexpr std::array<double, 12> zooms{0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.8, 1, 1.25, 1.5, 2, 3};

    void add(Command command, bool needs_flow = true);
    void add_document_commands();
    void add_graph_commands();
    void update();
    void draw_toolbar();
    FlowHit take_input();
    void draw_menu();
    /// Moves the preview to a depth and a seed that have this flow.
    void show_floor();

    Editor& editor_;
    FlowBoard& board_;
    FlowFloorSearch floor_search_;
    PanZoom camera_{zooms, 1};
    PanZoomView view_{camera_};
    /// Where a new or a pasted node goes.
    Vec2 place_;
    std::string shown_path_;
    std::uint64_t followed_reveal_ = 0;
};

}  // namespace tile2d::editor
