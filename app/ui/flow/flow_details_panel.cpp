#include "ui/flow/flow_details_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/limits.hpp>

#include "model/flow/flow_words.hpp"
#include "model/preview/preview.hpp"
#include "model/wording.hpp"
#include "model/workspace/library.hpp"
#include "model/workspace/search.hpp"
#include "ui/forms/document_prompts.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/forms/small_fields.hpp"
#include "ui/lab/plot.hpp"
#include "ui/shell/editor.hpp"
#include "ui/style/icons.hpp"
#include "ui/widgets/drawing.hpp"

namespace tile2d::editor {
namespace {

template <class Test>
std::vector<std::string> kinds_that(const Workspace& workspace, Test test) {
    std::vector<std::string> names;
    for (const TileKinds kinds(workspace.manifest().value.tiles); const TileKind& kind : kinds.all()) {
        if (test(kind)) names.push_back(kind.name);
    }
    return names;
}

std::vector<std::string> node_names(const Flow& flow) {
    std::vector<std::string> names;
    names.reserve(flow.nodes.size());
    for (const FlowNode& node : flow.nodes) names.push_back(node.name);
    return names;
}

/// `labels` start with that for no value.
template <class Enum>
bool optional_enum_field(const char* id, std::optional<Enum>& value, const std::vector<std::string>& labels) {
    int index = value ? static_cast<int>(*value) + 1 : 0;
    if (!widgets::combo(id, index, labels)) return false;
    value = index == 0 ? std::nullopt : std::optional(static_cast<Enum>(index - 1));
    return true;
}

}  // namespace

FlowDetailsPanel::FlowDetailsPanel(Editor& editor, FlowBoard& board)
    : Panel({.id = "flow_details", .title = "Flow Details", .icon = icon::sliders}),
      editor_(editor),
      board_(board),
      odds_(editor.jobs()) {
    editor.on_frame([this] { odds_.rest_unless_asked(); });
}

void FlowDetailsPanel::store(const char* label) {
    board_.edit(field_edit(label), [this](Flow& flow) { flow = flow_; });
}

void FlowDetailsPanel::draw() {
    board_.refresh();
    if (!board_.editable()) {
        widgets::empty_state(icon::graph, "No flow is open",
                             "The settings of a flow, its nodes and its links show here.");
        return;
    }
    const SharedFile<Flow> file = board_.file();
    focus_document(editor_.workspace(), file->path);
    flow_ = file->value;
    const int node = board_.only_node();
    const int link = board_.only_link();
    ImGui::PushID(fmt::format("{} {} {}", file->path, node, link).c_str());
    for (const Diagnostic& problem : editor_.workspace().diagnostics(file->path)) {
        const FlowMarks marks = marks_of(*file, problem);
        if ((node < 0 && link < 0) ||
            std::ranges::count(marks.nodes, node) + std::ranges::count(marks.links, link) > 0) {
            problem_banner(problem);
            break;
        }
    }
    node >= 0 ? draw_node(node) : link >= 0 ? draw_link(link) : draw_flow();
    ImGui::PopID();
}

void FlowDetailsPanel::draw_flow() {
    const Workspace& workspace = editor_.workspace();
    widgets::section("The flow " + flow_.name);
    widgets::property("Depth", "The floors that it may give");
    if (depth_field("##flow_depth", flow_.depth)) store("Change depth range");
    widgets::property("Weight", "How often it is drawn against other flows of the depth");
    if (int_field("##flow_weight", flow_.weight, 0, limits::weight, "shelved")) store("Change weight");
    widgets::property("Theme", "Of the rooms that name none");
    if (name_field(
            "##flow_theme", flow_.theme, [&] { return theme_names(workspace.manifest().value); },
            "that of the start room"))
        store("Change theme");
    widgets::property("Corridors", "Their least and greatest length. 0 and 0 puts rooms door to door.");
    if (range_field("##flow_corridor", flow_.corridor, 0, limits::corridor_length)) store("Change corridors");
    widgets::property("Repeats", "Whether a room may be on one floor more than once");
    if (optional_enum_field("##flow_repeats", flow_.repeats,
                            {"as in Floor Settings", "allowed", "never side by side", "never"}))
        store("Change repeats");
    if (workspace.manifest().value.view == View::side) {
        widgets::property("Shafts", "The ladder or platform that makes upright corridors passable");
        const auto climbable = [&] {
            return kinds_that(workspace, [](const TileKind& kind) {
                return !kind.door && (kind.move == Move::ladder || kind.move == Move::platform);
            });
        };
        if (name_field("##flow_shaft", flow_.shaft, climbable, "none")) store("Change shafts");
    }
    widgets::wrapped_text("Select a node or a link to change it.", Tone::muted);
}

void FlowDetailsPanel::draw_node(int index) {
    const Workspace& workspace = editor_.workspace();
    FlowNode& node = flow_.nodes[index];
    const std::string name = node.name;
    widgets::property("Name");
    const auto renamed = input_.draw("##node_name", name,
                                     [&](const std::string& typed) { return node_name_objection(flow_, name, typed); });
    widgets::property("Tag", "It draws from the rooms with this tag");
    if (name_field(
            "##node_tag", node.tag, [&] { return known_tags(workspace); }, "none")) {
        node.room.clear();
        store("Change node's rooms");
    }
    widgets::property("Or room", "It is always this one room");
    const auto rooms = [&] {
        std::vector<std::string> names;
        for (const std::string& path : workspace.paths(DocumentKind::room))
            names.push_back(document_name(workspace, path));
        return names;
    };
    if (name_field("##node_room", node.room, rooms, "none")) {
        node.tag.clear();
        store("Change node's rooms");
    }
    widgets::property("Count", "The fewest and the most rooms");
    if (range_field("##node_count", node.count, 0, limits::flow_rooms)) store("Change count");
    if (node.count.most > 1) {
        widgets::property("Shape", "A tree branches at random");
        if (enum_field("##node_shape", node.shape, {"row", "tree"})) store("Change shape");
    }
    widgets::property("Chance");
    if (percent_field("##node_chance", node.chance)) store("Change chance");
    for (const auto& [label, role] : {std::pair{"Start", &FlowNode::start}, {"Exit", &FlowNode::exit}}) {
        widgets::property(label);
        if (!check_field(fmt::format("##node_{}", label).c_str(), node.*role)) continue;
        if (node.*role) give_role(flow_, name, role);
        store("Change role");
    }
    draw_node_rooms(name);
    if (renamed) board_.rename(name, *renamed);
}

void FlowDetailsPanel::draw_node_rooms(const std::string& node) {
    const int depth = flow_.depth.contains(editor_.preview().depth()) ? editor_.preview().depth() : flow_.depth.first;
    odds_.ask({editor_.workspace().project(), depth, board_.file()->path});
    widgets::section(fmt::format("Its rooms at depth {}", depth));
    const NodeOdds* odds = odds_.answer().get();
    if (!odds || !odds->contains(node))
        return widgets::wrapped_text(odds_.state().current ? "No floor can be built here." : "Counting…", Tone::muted);
    for (const RoomShare& room : odds->at(node)) {
        const bool clicked = room.why_never.empty()
                                 ? plot::rank_row({.name = room.name,
                                                   .share = room.share,
                                                   .figure = odds_text(room.share),
                                                   .color = widgets::item_color(Tone::accent, 0.85F)})
                                 : plot::remark_row(room.name, room.why_never, Tone::warning);
        widgets::tooltip(room.why_never.empty() ? fmt::format("Counted on real floors. Its weight alone would give {}.",
                                                              odds_text(room.by_weight))
                                                : room.why_never);
        if (clicked) show_document(editor_, room.path);
    }
}

void FlowDetailsPanel::draw_link(int index) {
    FlowLink& link = flow_.links[index];
    widgets::section(link_title(link));
    ImGui::BeginDisabled(link.from.size() != 1);
    if (widgets::button("Reverse")) {
        reverse_link(link);
        store("Reverse link");
    }
    widgets::property("Branch", "It leaves any one room of its first node, drawn by seed, and not the last");
    if (check_field("##link_branch", link.branch)) store("Change link");
    ImGui::EndDisabled();
    if (link.branch) {
        widgets::property("From");
        if (names_field(
                "##link_from", link.from, [this] { return node_names(flow_); }, "") &&
            !link.from.empty())
            store("Change link");
    }
    widgets::property("One way");
    if (check_field("##link_one_way", link.one_way)) store("Change link");
    const auto ids = [this] { return entity_ids(editor_.workspace()); };
    widgets::property("Gate", "The entity that bars it until its key is found");
    if (name_field("##link_gate", link.gate, ids, "none")) {
        link.key = link.gate.empty()  ? ""
                   : link.key.empty() ? suggested_key(editor_.workspace().catalog().value, link.gate)
                                      : link.key;
        if (link.gate.empty()) link.key_in.clear();
        store("Change lock");
    }
    if (!link.gate.empty()) {
        widgets::property("Key");
        if (name_field("##link_key", link.key, ids)) store("Change lock");
        widgets::property("Key lies in");
        if (names_field(
                "##link_key_in", link.key_in, [this] { return node_names(flow_); }, "any room before it"))
            store("Change lock");
    }
    widgets::property("Filled with", "An entity in the doorway, such as a wall to break");
    if (name_field("##link_fill", link.fill, ids, "nothing")) store("Change link");
    draw_passage(link);
    widgets::section("For the game");
    if (properties_field(link.properties, input_)) store("Change property");
}

void FlowDetailsPanel::draw_passage(FlowLink& link) {
    widgets::section("Passage");
    const auto doors = [this] {
        return kinds_that(editor_.workspace(), [](const TileKind& kind) { return kind.door; });
    };
    widgets::property("Leaves by", "A kind of door");
    if (name_field("##link_from_door", link.from_door, doors, "any door")) {
        link.to_door = link.from_door;
        store("Change doors");
    }
    if (!link.from_door.empty()) {
        widgets::property("Arrives by");
        if (name_field("##link_to_door", link.to_door, doors)) store("Change doors");
    }
    widgets::property("Direction");
    if (optional_enum_field("##link_side", link.side, {"any", "north", "east", "south", "west"}))
        store("Change direction");
    widgets::property("Length", "In place of the flow's corridor lengths");
    if (optional_range_field("##link_length", link.length, flow_.corridor, 0, limits::corridor_length))
        store("Change length");
    widgets::property("Width");
    if (int width = link.width.value_or(0); int_field("##link_width", width, 0, limits::link_width, "as usual")) {
        link.width = width == 0 ? std::nullopt : std::optional(width);
        store("Change width");
    }
}

}  // namespace tile2d::editor
