#include "ui/play/console_panel.hpp"

#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>

#include "ui/style/icons.hpp"
#include "ui/style/style.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

Tone tone_of(ConsoleLine::Kind kind) {
    if (kind == ConsoleLine::Kind::output) return Tone::text;
    return kind == ConsoleLine::Kind::note ? Tone::muted : Tone::error;
}

Tone tone_of(PlayState state) {
    if (state == PlayState::running) return Tone::success;
    return state == PlayState::failed ? Tone::error : Tone::muted;
}

}  // namespace

ConsolePanel::ConsolePanel(Editor& editor, Player& player)
    : Panel({.id = "console", .title = "Console", .icon = icon::console}), editor_(editor), player_(player) {}

std::string ConsolePanel::badge() const { return player_.state() == PlayState::failed ? "!" : ""; }

void ConsolePanel::draw() {
    if (player_.state() == PlayState::idle) {
        const std::string hint = fmt::format("{} plays what the preview shows, unsaved edits included.",
                                             widgets::shortcut_text(editor_, "play.run"));
        if (widgets::empty_state(icon::gamepad, "No game has run yet", hint, "Play")) editor_.run("play.run");
        return;
    }
    draw_toolbar();
    draw_lines();
}

void ConsolePanel::draw_toolbar() {
    for (const char* command : {"play.restart", "play.stop"}) {
        widgets::command_button(editor_, command);
        ImGui::SameLine();
    }
    if (widgets::icon_button(icon::copy, "Copy the output")) editor_.set_clipboard(player_.console().text());
    ImGui::SameLine();
    if (widgets::icon_button(icon::trash, "Clear the output")) player_.console().clear();
    widgets::same_line_or_wrap(widgets::text_width(player_.status()));
    ImGui::AlignTextToFramePadding();
    widgets::wrapped_text(player_.status(), tone_of(player_.state()));
    if (player_.console().overflowed()) {
        widgets::clipped_text("Too much output: only the newest lines are kept.", Tone::warning);
    }
}

void ConsolePanel::draw_lines() {
    const auto& lines = player_.console().lines();
    ImGui::PushStyleColor(ImGuiCol_ChildBg, color(Tone::sunken));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(6, 4));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(0, 2));
    if (ImGui::BeginChild("lines", {0, std::max(ImGui::GetContentRegionAvail().y, px(48))}, true,
                          ImGuiWindowFlags_HorizontalScrollbar)) {
        const FontScope mono(Font::mono);
        const bool at_the_end = ImGui::GetScrollY() >= ImGui::GetScrollMaxY();
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(lines.size()));
        while (clipper.Step()) {
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
                widgets::text(lines[index].text, tone_of(lines[index].kind));
            }
        }
        if (at_the_end) ImGui::SetScrollHereY(1);
    }
    ImGui::EndChild();
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
    if (landmarks_wanted()) landmark("console output", player_.console().text());
}

}  // namespace tile2d::editor
