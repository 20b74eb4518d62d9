#include "model/flow/flow_board.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "model/flow/flow_documents.hpp"
#include "model/flow/flow_tidy.hpp"
#include "model/workspace/typed_documents.hpp"

namespace tile2d::editor {
namespace {

Point snapped_place(Vec2 place) {
    const auto snap = [](double length) { return static_cast<int>(std::lround(length / canvas_pitch)) * canvas_pitch; };
    return {snap(place.x), snap(place.y)};
}

/// That of the node with the most rooms, so that a new node has rooms to draw from.
std::string usual_tag(const Flow& flow) {
    const auto merit = [](const FlowNode& node) {
        return node.start || node.exit || !node.room.empty() ? 0 : node.count.most;
    };
    const auto usual = std::ranges::max_element(flow.nodes, {}, merit);
    return usual == flow.nodes.end() || merit(*usual) == 0 ? "" : usual->tag;
}

void pin_places(Flow& flow, const std::vector<Point>& places) {
    for (std::size_t node = 0; node < places.size(); ++node) flow.nodes[node].at = places[node];
}

/// Whether places_of() would give the two the same.
bool placed_alike(const Flow& a, const Flow& b) {
    const auto same_node = [](const FlowNode& x, const FlowNode& y) {
        return x.name == y.name && x.at == y.at && x.start == y.start;
    };
    const auto same_link = [](const FlowLink& x, const FlowLink& y) { return x.from == y.from && x.to == y.to; };
    return std::ranges::equal(a.nodes, b.nodes, same_node) && std::ranges::equal(a.links, b.links, same_link);
}

template <class T>
void toggle_member(std::set<T>& set, const T& member) {
    if (set.erase(member) == 0) set.insert(member);
}

}  // namespace

void FlowBoard::refresh() {
    std::string& path = workspace_.selection().flow;
    if (workspace_.kind(path) != DocumentKind::flow) {
        const std::vector<std::string>& paths = workspace_.paths(DocumentKind::flow);
        path = paths.empty() ? "" : paths.front();
    }
    const SharedFile<Flow> before = std::exchange(file_, edited_file<Flow>(workspace_, path));
    if (file_ == before) return;
    if (!file_ || !before || file_->path != before->path) {
        if (before_move_) workspace_.commit_gesture();
        before_move_.reset();
        gesture_ = Gesture::none;
        selection_ = {};
    }
    if (!file_) {
        diagram_ = {};
        return;
    }
    if (!before || !placed_alike(flow(), before->value)) diagram_ = {flow(), places_of(flow())};
    std::erase_if(selection_.nodes, [&](const std::string& name) { return flow().node_named(name) < 0; });
    if (before && before->value.links.size() != flow().links.size()) selection_.links.clear();
}

void FlowBoard::select(const FlowMarks& marks) {
    selection_ = {{}, {marks.links.begin(), marks.links.end()}};
    for (const int node : marks.nodes) selection_.nodes.insert(flow().nodes[node].name);
}

void FlowBoard::select_all() {
    selection_ = {};
    for (const FlowNode& node : flow().nodes) selection_.nodes.insert(node.name);
}

int FlowBoard::only_node() const {
    return selection_.nodes.size() == 1 && selection_.links.empty() ? flow().node_named(*selection_.nodes.begin()) : -1;
}

int FlowBoard::only_link() const {
    return selection_.links.size() == 1 && selection_.nodes.empty() ? *selection_.links.begin() : -1;
}

void FlowBoard::press(Vec2 place, FlowHit hit, bool adding) {
    anchor_ = tip_ = place;
    grabbed_ = hit.on_node() ? flow().nodes[hit.index].name : "";
    if (hit.part == FlowHit::Part::port && editable()) {
        anchor_ = diagram_.card(hit.index).centre();
        gesture_ = Gesture::link;
        return;
    }
    if (!adding && !selection_.nodes.contains(grabbed_)) selection_ = {};
    selected_before_ = selection_;
    if (hit.part == FlowHit::Part::nothing) {
        gesture_ = Gesture::box;
    } else if (hit.part == FlowHit::Part::link) {
        toggle_member(selection_.links, hit.index);
    } else if (adding) {
        toggle_member(selection_.nodes, grabbed_);
    } else {
        selection_.nodes.insert(grabbed_);
        gesture_ = Gesture::move;
    }
}

void FlowBoard::move_selected(Flow& flow, const Flow& from, Point by) const {
    for (std::size_t node = 0; node < std::min(flow.nodes.size(), from.nodes.size()); ++node) {
        if (selection_.nodes.contains(flow.nodes[node].name)) flow.nodes[node].at = *from.nodes[node].at + by;
    }
}

void FlowBoard::select_in_box() {
    selection_ = selected_before_;
    const Bounds box{{std::min(anchor_.x, tip_.x), std::min(anchor_.y, tip_.y)},
                     {std::max(anchor_.x, tip_.x), std::max(anchor_.y, tip_.y)}};
    for (int node = 0; node < std::ssize(flow().nodes); ++node) {
        const Bounds card = diagram_.card(node);
        if (card.min.x < box.max.x && card.max.x > box.min.x && card.min.y < box.max.y && card.max.y > box.min.y)
            selection_.nodes.insert(flow().nodes[node].name);
    }
}

void FlowBoard::drag_to(Vec2 place) {
    const Point by = snapped_place(place - anchor_);
    const bool moved = by != snapped_place(std::exchange(tip_, place) - anchor_);
    if (gesture_ == Gesture::box) select_in_box();
    if (gesture_ != Gesture::move || !moved || !editable()) return;
    if (!before_move_) {
        before_move_ = flow();
        pin_places(*before_move_, diagram_.places);
        workspace_.begin_gesture(selection_.nodes.size() == 1 ? "Move node" : "Move nodes");
    }
    reshape("Move", [&](Flow& edited) { move_selected(edited, *before_move_, by); });
}

void FlowBoard::release(FlowHit hit) {
    const Gesture ended = std::exchange(gesture_, Gesture::none);
    if (std::exchange(before_move_, std::nullopt)) return workspace_.commit_gesture();
    if (ended == Gesture::move) selection_ = {{grabbed_}, {}};
    if (ended != Gesture::link || flow().node_named(grabbed_) < 0) return;

    std::string target = hit.on_node() ? flow().nodes[hit.index].name : "";
    if (target == grabbed_) return select(FlowSelection{{grabbed_}, {}});
    int link = 0;
    const bool done = reshape(hit.on_node() ? "Link nodes" : "Add node", [&](Flow& edited) {
        if (!hit.on_node())
            target = add_node(edited, {.name = "node",
                                       .tag = usual_tag(edited),
                                       .at = free_place_near(snapped_place(tip_), diagram_.places)});
        link = add_link(edited, grabbed_, target);
    });
    if (done) selection_ = hit.on_node() ? FlowSelection{{}, {link}} : FlowSelection{{target}, {}};
}

void FlowBoard::cancel() {
    if (std::exchange(gesture_, Gesture::none) == Gesture::box) selection_ = selected_before_;
    if (std::exchange(before_move_, std::nullopt)) workspace_.cancel_gesture();
    refresh();
}

bool FlowBoard::edit(const Edit& step, const std::function<void(Flow&)>& change) {
    if (!file_) return false;
    Flow edited = flow();
    change(edited);
    const bool done = set_document(workspace_, file_->path, edited, step);
    refresh();
    return done;
}

bool FlowBoard::reshape(const Edit& step, const std::function<void(Flow&)>& change) {
    return edit(step, [&](Flow& edited) {
        pin_places(edited, diagram_.places);
        const Flow pinned = edited;
        change(edited);
        if (edited == pinned) edited = flow();
    });
}

void FlowBoard::add_node_at(Vec2 place) {
    const FlowNode node{.name = "node",
                        .tag = usual_tag(flow()),
                        .start = true,
                        .at = free_place_near(snapped_place(place), diagram_.places)};
    std::string name;
    if (reshape("Add node", [&](Flow& edited) { name = add_node(edited, node); })) selection_ = {{name}, {}};
}

void FlowBoard::insert_node(int link) {
    const auto strand = std::ranges::find(diagram_.strands, link, &Strand::link);
    if (strand == diagram_.strands.end()) return;
    const FlowNode node{.name = "node",
                        .tag = usual_tag(flow()),
                        .at = free_place_near(snapped_place(strand->place_at(0.5)), diagram_.places)};
    std::string name;
    if (reshape("Insert node", [&](Flow& edited) { name = split_link(edited, link, node); })) selection_ = {{name}, {}};
}

void FlowBoard::rename(const std::string& from, const std::string& to) {
    const bool selected = selection_.nodes.contains(from);
    if (!file_ || !rename_flow_node(workspace_, file_->path, from, to)) return;
    if (selected) selection_.nodes.insert(to);
    refresh();
}

void FlowBoard::remove_selected() {
    reshape("Delete", [&](Flow& edited) { remove_parts(edited, selection_); });
}

void FlowBoard::nudge(Point steps) {
    reshape("Move nodes", [&](Flow& edited) { move_selected(edited, edited, steps * canvas_pitch); });
}

void FlowBoard::tidy() {
    reshape("Tidy flow", [](Flow& edited) { pin_places(edited, tidy_places(edited)); });
}

std::string FlowBoard::copy() const {
    Flow pinned = flow();
    pin_places(pinned, diagram_.places);
    return write_flow(copy_nodes(pinned, selection_.nodes));
}

bool FlowBoard::paste(const std::string& text, Vec2 place) {
    FlowFile copied = read_flow("pasted.flow", text);
    if (!copied.parsed || copied.value.nodes.empty()) return false;
    const FlowDiagram shape(copied.value, places_of(copied.value));
    // The whole group has to be clear, so each card in the way bars the places from which a copy would land on it.
    std::vector<Point> barred;
    for (const Point taken : diagram_.places) {
        for (const Point own : shape.places) barred.push_back(taken - own);
    }
    const Point shift = free_place_near(snapped_place(place - shape.bounds().centre()), barred);
    for (std::size_t node = 0; node < shape.places.size(); ++node)
        copied.value.nodes[node].at = shape.places[node] + shift;
    FlowSelection pasted;
    if (reshape("Paste nodes", [&](Flow& edited) { pasted = paste_nodes(edited, copied.value); })) selection_ = pasted;
    return true;
}

}  // namespace tile2d::editor
