#pragma once

#include "model/flow/flow_board.hpp"
#include "model/lab/node_odds.hpp"
#include "ui/forms/fields.hpp"
#include "ui/shell/panel.hpp"

namespace tile2d::editor {

class Editor;

/// The settings of the selected node or link, or with neither those of the flow.
class FlowDetailsPanel final : public Panel {
public:
    FlowDetailsPanel(Editor& editor, FlowBoard& board);
    void draw() override;

private:
    void draw_flow();
    void draw_node(int index);
    void draw_node_rooms(const std::string& node);
    void draw_link(int index);
    void draw_passage(FlowLink& link);
    void store(const char* label);

    Editor& editor_;
    FlowBoard& board_;
    NameInput input_;
    Flow flow_;
    NodeOddsStudy odds_;
};

}  // namespace tile2d::editor
