#include "ui/flow/flow_painter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <tile2d/core/text.hpp>
#include <vector>

#include "model/flow/flow_tidy.hpp"
#include "model/flow/flow_words.hpp"
#include "model/wording.hpp"
#include "ui/style/icons.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

std::optional<Tone> worst_tone(const std::multimap<int, const Diagnostic*>& problems, int index) {
    std::optional<Tone> tone;
    for (auto [at, end] = problems.equal_range(index); at != end; ++at) {
        if (tone != Tone::error) tone = at->second->severity == Severity::error ? Tone::error : Tone::warning;
    }
    return tone;
}

/// Without `ids`, only the icons of the entities on it.
std::string link_badge(const FlowLink& link, bool ids) {
    std::vector<std::string> parts;
    if (!link.gate.empty()) parts.push_back(fmt::format("{} {}", icon::lock, ids ? link.gate : ""));
    if (!link.fill.empty()) parts.push_back(fmt::format("{} {}", icon::wall, ids ? link.fill : ""));
    if (!link.from_door.empty() && parts.empty())
        parts.push_back(fmt::format("{} {}", icon::door, ids ? link.from_door : ""));
    if (link.one_way && ids) parts.emplace_back("one way");
    if (link.side)
        parts.emplace_back(std::array{icon::arrow_up, icon::arrow_right, icon::arrow_down,
                                      icon::arrow_left}[static_cast<int>(*link.side)]);
    return std::string(trimmed(fmt::format("{}", fmt::join(parts, "  "))));
}

std::string card_facts(const FlowNode& node) {
    std::string text = !node.room.empty()  ? fmt::format("{} {}", icon::room, node.room)
                       : !node.tag.empty() ? fmt::format("{} {}", icon::tag, node.tag)
                                           : "any room";
    if (node.count != CountRange{}) text = fmt::format("{} × {}", count_text(node.count), text);
    if (node.shape == NodeShape::tree) text += ", tree";
    return node.chance < Fixed::whole(1) ? fmt::format("{} · {}", percent_text(node.chance), text) : text;
}

float text_scale_at(float zoom) { return std::clamp(zoom * 1.25F / ui_scale(), 0.7F, 1.0F); }

/// Whether there is room for more than names and icons.
bool roomy_at(float zoom) { return zoom >= 0.45F * ui_scale(); }

Bounds box_around(Vec2 middle, Vec2 half) { return {middle - half, middle + half}; }

/// On the middle of the strand, else beside it, wherever it covers nothing that is `taken`.
std::optional<Bounds> free_label_place(const Strand& strand, Vec2 half, double gap, const std::vector<Bounds>& taken) {
    const Vec2 heading = strand.heading_at(0.5);
    const Vec2 aside =
        Vec2{heading.y, -heading.x} * (std::abs(heading.y) * half.x + std::abs(heading.x) * half.y + gap);
    for (const double side : {0.0, 1.0, -1.0}) {
        const Bounds box = box_around(strand.place_at(0.5) + aside * side, half);
        const auto covered = [&](const Bounds& other) {
            return box.min.x < other.max.x && other.min.x < box.max.x && box.min.y < other.max.y &&
                   other.min.y < box.max.y;
        };
        if (std::ranges::none_of(taken, covered)) return box;
    }
    return std::nullopt;
}

}  // namespace

FlowPainter::FlowPainter(const FlowBoard& board, const PanZoomView& view, FlowHit hovered, std::string lit,
                         std::span<const Diagnostic> problems)
    : board_(board),
      view_(view),
      hovered_(hovered),
      lit_(std::move(lit)),
      zoom_(static_cast<float>(view.camera().zoom())) {
    for (const Diagnostic& problem : problems) {
        const FlowMarks marks = marks_of(*board.file(), problem);
        for (const int node : marks.nodes) node_problems_.emplace(node, &problem);
        for (const int link : marks.links) link_problems_.emplace(link, &problem);
    }
}

void FlowPainter::put(Vec2 middle, const std::string& text, ImU32 ink, float width) const {
    const float scale = text_scale_at(zoom_);
    const std::string shown = widgets::ellipsized(text, width * zoom_ / scale);
    const ImVec2 at = view_.to_screen(middle);
    const float size = ImGui::GetFontSize() * scale;
    ImGui::GetWindowDrawList()->AddText(
        ImGui::GetFont(), size,
        {std::round(at.x - widgets::text_width(shown) * scale / 2), std::round(at.y - size / 2)}, ink, shown.c_str());
}

void FlowPainter::draw_grid() const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(view_.corner(), view_.far_corner(), color(Tone::backdrop));
    const Bounds seen = view_.camera().in_sight();
    const int pitch = zoom_ < 0.6F ? 160 : 40;
    for (auto y = static_cast<int>(seen.min.y / pitch) - 1; y * pitch < seen.max.y; ++y) {
        for (auto x = static_cast<int>(seen.min.x / pitch) - 1; x * pitch < seen.max.x; ++x) {
            const ImVec2 at = view_.to_screen({1.0 * x * pitch, 1.0 * y * pitch});
            list.AddRectFilled(at, {at.x + px(2), at.y + px(2)}, color(Tone::line));
        }
    }
}

void FlowPainter::draw_strand(const Strand& strand) const {
    const FlowLink& link = board_.flow().links[strand.link];
    const bool lit =
        board_.selection().links.contains(strand.link) || hovered_ == FlowHit{FlowHit::Part::link, strand.link};
    const ImU32 ink = color(lit ? Tone::accent
                                : worst_tone(link_problems_, strand.link)
                                      .value_or(link.gate.empty() && !link.one_way ? Tone::muted : Tone::text));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (std::size_t index = 1; index < strand.points.size(); index += link.branch ? 2 : 1) {
        list.AddLine(view_.to_screen(strand.points[index - 1]), view_.to_screen(strand.points[index]), ink,
                     px(lit ? 3 : 2));
    }
    if (link.one_way)
        widgets::draw_arrow(view_.to_screen(strand.place_at(0.9)), view_.to_screen(strand.points.back()), ink);
    const ImVec2 middle = view_.to_screen(strand.place_at(0.5));
    landmark(fmt::format("link {} {}", board_.flow().nodes[strand.from].name, link.to), {middle.x - 2, middle.y - 2},
             {middle.x + 2, middle.y + 2}, link_problems_.contains(strand.link) ? "faulty" : "");
}

void FlowPainter::draw_card(int index) const {
    const FlowNode& node = board_.flow().nodes[index];
    const Bounds card = board_.diagram().card(index);
    const ImVec2 min = view_.to_screen(card.min);
    const ImVec2 max = view_.to_screen(card.max);
    if (!ImGui::IsRectVisible(min, max)) return;
    const bool selected = board_.selection().nodes.contains(node.name);
    const bool hovered = hovered_.on_node() && hovered_.index == index;
    const std::optional<Tone> trouble = worst_tone(node_problems_, index);
    const Tone edge = trouble.value_or(selected || node.name == lit_ ? Tone::accent
                                       : node.start                  ? Tone::success
                                       : node.exit                   ? Tone::text
                                                                     : Tone::line);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float rounding = 8 * zoom_;
    for (int layer = node.count.most > 1 ? 2 : 0; layer >= 0; --layer) {
        const float off = static_cast<float>(layer) * 4 * zoom_;
        list.AddRectFilled({min.x + off, min.y + off}, {max.x + off, max.y + off},
                           color(layer == 0 && (selected || node.name == lit_) ? Tone::selection
                                 : node.chance < Fixed::whole(1)               ? Tone::panel
                                                                               : Tone::raised),
                           rounding);
        list.AddRect({min.x + off, min.y + off}, {max.x + off, max.y + off}, color(layer == 0 ? edge : Tone::line),
                     rounding, 0, px(layer == 0 && (selected || trouble) ? 2 : 1));
    }
    const bool holds_key = std::ranges::any_of(
        board_.flow().links, [&](const FlowLink& link) { return std::ranges::count(link.key_in, node.name) > 0; });
    const bool roomy = roomy_at(zoom_);
    const auto mark = [](bool shown, const char* glyph) { return shown ? fmt::format("{} ", glyph) : std::string(); };
    {
        const FontScope font(Font::strong);
        put(card.centre() - Vec2{0, roomy ? 11.0 : 0.0},
            mark(trouble.has_value(), icon::warning) + mark(node.start, icon::start) + mark(node.exit, icon::exit) +
                mark(holds_key, icon::key) + node.name,
            color(trouble.value_or(Tone::text)), node_card.width - 10);
    }
    const FontScope font(Font::small);
    if (roomy)
        put(card.centre() + Vec2{0, 12}, card_facts(node),
            color(node.chance < Fixed::whole(1) ? Tone::accent : Tone::muted), node_card.width - 10);
    landmark("node " + node.name, min, max,
             trouble             ? "faulty"
             : node.name == lit_ ? "lit"
             : selected          ? "selected"
                                 : "");
    for (const Side side : all_sides) {
        const ImVec2 port = view_.to_screen(board_.diagram().port(index, side));
        if (hovered || selected) list.AddCircleFilled(port, px(4), color(Tone::accent));
        if (side == Side::south) landmark("port " + node.name, {port.x - 2, port.y - 2}, {port.x + 2, port.y + 2});
    }
}

void FlowPainter::draw_labels() const {
    const FlowDiagram& diagram = board_.diagram();
    const Flow& flow = board_.flow();
    std::vector<Bounds> taken;
    taken.reserve(flow.nodes.size());
    for (int node = 0; node < std::ssize(flow.nodes); ++node) taken.push_back(diagram.card(node));
    const double head = px(5) / zoom_;
    for (const Strand& strand : diagram.strands) {
        if (flow.links[strand.link].one_way)
            taken.push_back(box_around(strand.points.back() - strand.heading_at(1) * head, {head, head}));
    }
    const FontScope font(Font::small);
    const float units = text_scale_at(zoom_) / zoom_;
    const auto draw_if_it_fits = [&](const Strand& strand, const std::string& text) {
        if (text.empty()) return false;
        const Vec2 half{(widgets::text_width(text) / 2 + px(4)) * units,
                        (ImGui::GetTextLineHeight() / 2 + px(1)) * units};
        const std::optional<Bounds> box = free_label_place(strand, half, head * 1.2, taken);
        if (!box) return false;
        taken.push_back(*box);
        const ImVec2 min = view_.to_screen(box->min);
        const ImVec2 max = view_.to_screen(box->max);
        ImGui::GetWindowDrawList()->AddRectFilled(min, max, color(Tone::chrome), px(8));
        put(box->centre(), text, color(Tone::warning), static_cast<float>(2 * half.x));
        landmark(fmt::format("label {} {}", flow.nodes[strand.from].name, flow.links[strand.link].to), min, max, text);
        return true;
    };
    for (const Strand& strand : diagram.strands) {
        const FlowLink& link = flow.links[strand.link];
        if (!roomy_at(zoom_) || !draw_if_it_fits(strand, link_badge(link, true)))
            draw_if_it_fits(strand, link_badge(link, false));
    }
}

void FlowPainter::draw_gesture() const {
    const ImVec2 anchor = view_.to_screen(board_.anchor());
    const ImVec2 tip = view_.to_screen(board_.tip());
    if (board_.gesture() == FlowBoard::Gesture::link) widgets::draw_arrow(anchor, tip, color(Tone::accent));
    if (board_.gesture() != FlowBoard::Gesture::box) return;
    ImGui::GetWindowDrawList()->AddRectFilled(anchor, tip, color(Tone::accent, 0.12F));
    ImGui::GetWindowDrawList()->AddRect(anchor, tip, color(Tone::accent));
}

void FlowPainter::draw() const {
    ImGui::PushClipRect(view_.corner(), view_.far_corner(), true);
    draw_grid();
    for (const Strand& strand : board_.diagram().strands) draw_strand(strand);
    for (int node = 0; node < std::ssize(board_.flow().nodes); ++node) draw_card(node);
    draw_labels();
    draw_gesture();
    ImGui::PopClipRect();
}

std::string FlowPainter::tip() const {
    if (hovered_.part == FlowHit::Part::nothing) return {};
    if (hovered_.part == FlowHit::Part::port)
        return "Drag to another node to link them, or to an empty place for a new node.";
    const Flow& flow = board_.flow();
    std::vector<std::string> lines = hovered_.on_node() ? sentences_about(flow, flow.nodes[hovered_.index])
                                                        : sentences_about(flow.links[hovered_.index]);
    if (!hovered_.on_node()) lines.insert(lines.begin(), link_title(flow.links[hovered_.index]));
    for (auto [at, end] = (hovered_.on_node() ? node_problems_ : link_problems_).equal_range(hovered_.index); at != end;
         ++at)
        lines.push_back(at->second->message);
    return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace tile2d::editor
