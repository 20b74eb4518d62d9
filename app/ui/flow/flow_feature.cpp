#include "ui/flow/flow_details_panel.hpp"
#include "ui/flow/flow_panel.hpp"
#include "ui/shell/editor.hpp"
#include "ui/shell/features.hpp"

namespace tile2d::editor {

void add_flow_feature(Editor& editor) {
    auto& board = editor.keep<FlowBoard>(editor.workspace());
    editor.add_panel<FlowPanel>(editor, board);
    editor.add_panel<FlowDetailsPanel>(editor, board);
}

}  // namespace tile2d::editor
