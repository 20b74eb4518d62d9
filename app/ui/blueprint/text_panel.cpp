#include "ui/blueprint/text_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "model/tools/blueprint_rules.hpp"
#include "model/tools/field_text.hpp"
#include "ui/canvas/canvas_overlay.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {

BlueprintTextPanel::BlueprintTextPanel(Editor& editor, BlueprintCanvas& canvas)
    : Panel({.id = "blueprint_text", .title = "Blueprint Text", .icon = icon::code}), editor_(editor), canvas_(canvas) {
    editor.on_frame([this] {
        const Selection& selection = editor_.workspace().selection();
        const Reveal& reveal = selection.reveal;
        if (std::exchange(reveal_serial_, reveal.serial) == reveal.serial || reveal.path != selection.blueprint) return;
        editor_.reveal_panel(info().id);
        revealed_line_ = reveal.location.line;
        scroll_to_revealed_ = true;
    });
}

void BlueprintTextPanel::follow(const BlueprintFile& file) {
    const std::uint64_t revision = editor_.workspace().revision(file.path);
    if (path_ == file.path && revision_ == revision) return;
    path_ = file.path;
    revision_ = revision;
    if (!scroll_to_revealed_) revealed_line_ = 0;
    std::string text = to_field_text(file.text);
    // A field that holds the keyboard would write its own copy back over a change from elsewhere.
    if (typing_ && text != field_) ++generation_;
    field_ = std::move(text);
    lines_ = static_cast<int>(std::ranges::count(field_, '\n')) + 1;
    editable_ = fits_field(file.text);
}

void BlueprintTextPanel::draw() {
    const BlueprintFile* file = current_blueprint_or_hint(editor_);
    if (!file) return;
    follow(*file);
    if (!editable_)
        widgets::banner(Tone::warning, "This text has characters that cannot be typed here, so it is only shown.");

    const std::span<const Diagnostic> problems = editor_.workspace().diagnostics(file->path);
    const std::string first =
        problems.empty() ? "" : fmt::format("Line {}: {}", problems.front().location.line, problems.front().message);
    const ImVec2 space = ImGui::GetContentRegionAvail();
    const float foot =
        first.empty() ? 0
                      : ImGui::CalcTextSize(first.c_str(), nullptr, false, space.x).y + ImGui::GetStyle().ItemSpacing.y;
    draw_field(*file, {space.x, std::max(space.y - foot, space.y / 2)});
    if (first.empty()) return;
    widgets::wrapped_text(first, tone_of(problems.front()));
    landmark("first problem", first);
}

void BlueprintTextPanel::draw_field(const BlueprintFile& file, ImVec2 size) {
    const FontScope font(Font::mono);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float gutter = widgets::text_width(std::to_string(std::max(lines_, 10))) + px(8);
    ImGui::SetCursorScreenPos({corner.x + gutter, corner.y});
    ImGui::PushID(generation_);
    std::string typed = field_;
    // The field's background is drawn here, so that the marks of the lines can lie between it and the text.
    ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, color(Tone::sunken),
                                              px(4));
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 0);
    const bool changed =
        widgets::input_multiline("##text", typed, {std::max(size.x - gutter, 1.0F), std::max(size.y, 1.0F)},
                                 editable_ ? 0 : ImGuiInputTextFlags_ReadOnly);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    typing_ = ImGui::IsItemActive();

    // Esc makes the field let go and offer the text from before all the typing. Only letting go is wanted.
    if (changed && typing_) {
        field_ = std::move(typed);
        editor_.workspace().set_text(file.path, from_field_text(field_, file.text), field_edit("Edit text"));
    }

    // The field is a child window of this name, which can be entered again to read and set its scroll position.
    ImGui::BeginChild("##text");
    const float scroll = ImGui::GetScrollY();
    if (std::exchange(scroll_to_revealed_, false)) {
        ImGui::SetScrollY(static_cast<float>(revealed_line_) * ImGui::GetTextLineHeight() - size.y / 2);
    }
    ImGui::EndChild();
    ImGui::PopID();
    draw_lines(file, corner, size, scroll);
}

void BlueprintTextPanel::draw_lines(const BlueprintFile& file, ImVec2 corner, ImVec2 size, float scroll) const {
    const std::span<const Diagnostic> problems = editor_.workspace().diagnostics(file.path);
    const float height = ImGui::GetTextLineHeight();
    const float numbers_end = corner.x + widgets::text_width(std::to_string(std::max(lines_, 10))) + px(3);
    const int pointed = hovered_line(file);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(corner, {corner.x + size.x, corner.y + size.y}, true);
    const int first = std::max(static_cast<int>(scroll / height), 1);
    for (int line = first; line <= std::min(first + static_cast<int>(size.y / height) + 1, lines_); ++line) {
        const float top = corner.y + ImGui::GetStyle().FramePadding.y + static_cast<float>(line - 1) * height - scroll;
        const ImVec2 min(corner.x, top);
        const ImVec2 max(corner.x + size.x, top + height);
        const auto problem =
            std::ranges::find_if(problems, [&](const Diagnostic& one) { return one.location.line == line; });
        Tone tone = line == pointed || line == revealed_line_ ? Tone::accent : Tone::muted;
        if (problem != problems.end()) {
            tone = tone_of(*problem);
            landmark(fmt::format("problem on line {}", line), min, max, problem->message);
            if (ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(min, {numbers_end, max.y})) {
                ImGui::SetTooltip("%s", problem->message.c_str());
            }
        }
        if (tone != Tone::muted) list.AddRectFilled(min, max, color(tone, 0.22F));
        const std::string number = std::to_string(line);
        list.AddText({numbers_end - widgets::text_width(number), top}, color(tone), number.c_str());
    }
    list.PopClipRect();
}

int BlueprintTextPanel::hovered_line(const BlueprintFile& file) const {
    const std::optional<Point> cell = canvas_.view().hovered_inside();
    if (!cell) return 0;
    const bool prefabs = canvas_.toolbox().layer == prefab_layer && file.value.has_prefabs();
    return file.places.find(fmt::format("/{}/rows/{}", prefabs ? "prefabs" : "tiles", cell->y)).line;
}

}  // namespace tile2d::editor
