#pragma once

#include <functional>
#include <optional>
#include <string>

#include "model/flow/flow_diagram.hpp"
#include "model/flow/flow_edits.hpp"
#include "model/workspace/any_file.hpp"
#include "model/workspace/workspace.hpp"

namespace tile2d::editor {

/// The selected flow as the canvas works on it: what is selected in it, and what the pointer does to it. Each edit and
/// each drag is one undo step.
class FlowBoard {
public:
    enum class Gesture : std::uint8_t { none, move, link, box };

    /// `workspace` must outlive it.
    explicit FlowBoard(Workspace& workspace) : workspace_(workspace) {}

    /// Takes in what has happened to the workspace. Edits through the board do so themselves.
    void refresh();
    /// Null when the project has no flow.
    const SharedFile<Flow>& file() const { return file_; }
    bool editable() const { return file_ && file_->parsed; }
    /// These two need a file().
    const Flow& flow() const { return file_->value; }
    const FlowDiagram& diagram() const { return diagram_; }

    const FlowSelection& selection() const { return selection_; }
    void select(FlowSelection parts) { selection_ = std::move(parts); }
    void select(const FlowMarks& marks);
    void select_all();
    /// The index of the one selected node or link; -1 when anything else is selected.
    int only_node() const;
    int only_link() const;

    /// Places are in the canvas's units. `adding` keeps what is selected.
    void press(Vec2 place, FlowHit hit, bool adding);
    void drag_to(Vec2 place);
    /// A link that is let go where there is no node gets a new one.
    void release(FlowHit hit);
    void cancel();
    Gesture gesture() const { return gesture_; }
    /// Of the gesture. For a link the anchor is the middle of the card that it leaves.
    Vec2 anchor() const { return anchor_; }
    Vec2 tip() const { return tip_; }

    /// For a change that leaves the graph's shape alone.
    bool edit(const Edit& step, const std::function<void(Flow&)>& change);
    /// Also writes down where each node is, so that none moves.
    bool reshape(const Edit& step, const std::function<void(Flow&)>& change);

    void add_node_at(Vec2 place);
    void insert_node(int link);
    /// The manifest's expectations follow the name.
    void rename(const std::string& from, const std::string& to);
    void remove_selected();
    void nudge(Point steps);
    void tidy();
    /// The selected nodes and the links among them, as the text of a flow.
    std::string copy() const;
    /// With its middle at `place`, or as near as is free. False when the text holds no node.
    bool paste(const std::string& text, Vec2 place);

private:
    void move_selected(Flow& flow, const Flow& from, Point by) const;
    void select_in_box();

    Workspace& workspace_;
    SharedFile<Flow> file_;
    FlowDiagram diagram_;
    FlowSelection selection_;

    Gesture gesture_ = Gesture::none;
    Vec2 anchor_;
    Vec2 tip_;
    /// The node that was pressed, and what was selected and drawn then.
    std::string grabbed_;
    FlowSelection selected_before_;
    std::optional<Flow> before_move_;
};

}  // namespace tile2d::editor
