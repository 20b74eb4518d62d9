#include "ui/shell/prompts.hpp"

#include <algorithm>

#include "ui/widgets/drawing.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

constexpr const char* prompt_window = "##prompt";

float choice_width(const Choice& choice) { return std::max(widgets::text_width(choice.label) + px(28), px(84)); }

widgets::ButtonStyle choice_style(Choice::Role role) {
    if (role == Choice::Role::primary) return widgets::ButtonStyle::primary;
    return role == Choice::Role::danger ? widgets::ButtonStyle::danger : widgets::ButtonStyle::plain;
}

float choices_width(const Prompt& prompt) {
    float width = -px(8);
    for (const Choice& choice : prompt.choices) width += choice_width(choice) + px(8);
    return width;
}

const Choice* draw_choices(const Prompt& prompt, Key pressed) {
    ImGui::Dummy(px(0, 2));
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         std::max(ImGui::GetContentRegionAvail().x - choices_width(prompt), 0.0F));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(8, 6));
    const Choice* taken = nullptr;
    for (const Choice& choice : prompt.choices) {
        const bool enabled = !choice.enabled || choice.enabled();
        const bool by_key = (pressed == Key::enter && choice.role == Choice::Role::primary) ||
                            (pressed == Key::escape && choice.role == Choice::Role::cancel);
        ImGui::BeginDisabled(!enabled);
        if (widgets::button(choice.label, choice_style(choice.role), choice_width(choice)) || (by_key && enabled))
            taken = &choice;
        ImGui::EndDisabled();
        ImGui::SameLine(0, px(8));
    }
    ImGui::PopStyleVar();
    ImGui::NewLine();
    return taken;
}

void dim_behind_window() {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 min = ImGui::GetWindowPos();
    const ImVec2 max{min.x + ImGui::GetWindowWidth(), min.y + ImGui::GetWindowHeight()};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRectFullScreen();
    list.AddRectFilled({0, 0}, screen, IM_COL32(6, 6, 14, dark_style() ? 140 : 80));
    list.AddRectFilled(min, max, color(Tone::panel), px(8));
    list.AddRect(min, max, color(Tone::line), px(8));
    list.PopClipRect();
    widgets::draw_window_shadow();
}

bool begin_prompt(const Prompt& prompt) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float width = std::min(std::max(px(prompt.width), choices_width(prompt) + px(40)), screen.x);
    ImGui::SetNextWindowPos({screen.x / 2, screen.y * 0.47F}, ImGuiCond_Always, {0.5F, 0.47F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(20, 18));
    const bool open = ImGui::BeginPopupModal(prompt_window, nullptr,
                                             ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize |
                                                 ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground);
    ImGui::PopStyleVar();
    return open;
}

}  // namespace

std::function<void()> Prompts::draw(Key pressed) {
    const auto is_obsolete = [](const Prompt& prompt) { return prompt.obsolete && prompt.obsolete(); };
    while (!first_shown_ && !waiting_.empty() && is_obsolete(waiting_.front())) waiting_.pop_front();
    if (waiting_.empty()) return {};

    // The key that brought a prompt up must not answer it too.
    if (!first_shown_) pressed = Key::none;
    if (!first_shown_ || !ImGui::IsPopupOpen(prompt_window)) ImGui::OpenPopup(prompt_window);
    first_shown_ = true;
    const Prompt& prompt = waiting_.front();
    if (!begin_prompt(prompt)) return {};

    dim_behind_window();
    {
        const FontScope font(Font::strong);
        widgets::wrapped_text(prompt.title);
    }
    landmark("prompt", prompt.title);
    ImGui::Dummy(px(0, 0));
    if (!prompt.text.empty()) widgets::wrapped_text(prompt.text);
    // Or a field would take over the caret that its namesake had in the prompt before.
    ImGui::PushID(answered_);
    if (prompt.body) prompt.body();
    ImGui::PopID();
    const bool list_open = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    const Choice* taken = draw_choices(prompt, list_open ? Key::none : pressed);

    std::function<void()> action = taken != nullptr ? taken->run : nullptr;
    if (taken != nullptr || is_obsolete(prompt)) {
        ImGui::CloseCurrentPopup();
        waiting_.pop_front();
        first_shown_ = false;
        ++answered_;
    }
    ImGui::EndPopup();
    return action;
}

}  // namespace tile2d::editor
