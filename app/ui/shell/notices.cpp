#include "ui/shell/notices.hpp"

#include <algorithm>
#include <utility>

#include "ui/imgui_compat.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

constexpr int most_notices = 4;

std::chrono::milliseconds time_to_read(const std::string& text, bool has_action) {
    return std::chrono::milliseconds(2500 + 50 * std::min<std::size_t>(text.size(), 200) + (has_action ? 5000 : 0));
}

}  // namespace

void Notices::add(Tone tone, std::string text, Choice action) {
    std::erase_if(notices_, [&](const Entry& notice) { return notice.text == text; });
    if (notices_.size() == most_notices) {
        const auto passing =
            std::find_if(notices_.begin(), notices_.end(), [](const Entry& n) { return n.tone != Tone::error; });
        notices_.erase(passing != notices_.end() ? passing : notices_.begin());
    }
    // ImGui never frees a window, so the ids go round.
    const auto taken = [this](const Entry& notice) { return notice.id == next_id_; };
    do {
        next_id_ = (next_id_ + 1) % (2 * most_notices);
    } while (std::any_of(notices_.begin(), notices_.end(), taken));
    notices_.push_back({next_id_, tone, std::move(text), std::move(action)});
}

bool Notices::draw_content(Entry& notice) {
    ImGui::AlignTextToFramePadding();
    widgets::text(widgets::icon_for(notice.tone), notice.tone == Tone::text ? Tone::accent : notice.tone);
    ImGui::SameLine();
    ImGui::PushTextWrapPos(px(360));
    widgets::text(notice.text);
    ImGui::PopTextWrapPos();
    landmark("notice", notice.text);

    bool acted = false;
    if (!notice.action.label.empty()) {
        ImGui::SameLine(0, px(12));
        acted = widgets::button(notice.action.label);
    }
    ImGui::SameLine();
    notice.dismissed = widgets::icon_button(icon::close, "Dismiss") || acted;
    return acted;
}

std::function<void()> Notices::draw(ImVec2 corner, std::chrono::milliseconds now) {
    constexpr ImGuiWindowFlags flags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                                       ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                                       ImGuiWindowFlags_NoNav;
    std::erase_if(notices_, [&](const Entry& notice) { return notice.expiry && *notice.expiry <= now; });
    std::function<void()> action;
    ImGui::PushStyleColor(ImGuiCol_WindowBg, ImGui::GetColorU32(ImGuiCol_PopupBg));
    for (auto notice = notices_.rbegin(); notice != notices_.rend(); ++notice) {
        ImGui::SetNextWindowPos(corner, ImGuiCond_Always, {1, 1});
        ImGui::PushStyleColor(ImGuiCol_Border, color(notice->tone == Tone::error ? Tone::error : Tone::line));
        ImGui::Begin(("##notice" + std::to_string(notice->id)).c_str(), nullptr, flags);
        ImGui::PopStyleColor();
        if (!widgets::any_popup_open()) compat::raise_window();
        widgets::draw_window_shadow();
        if (draw_content(*notice)) action = notice->action.run;
        if (notice->tone != Tone::error && (!notice->expiry || ImGui::IsWindowHovered())) {
            notice->expiry = now + time_to_read(notice->text, !notice->action.label.empty());
        }
        corner.y -= ImGui::GetWindowHeight() + px(8);
        ImGui::End();
    }
    ImGui::PopStyleColor();
    std::erase_if(notices_, [](const Entry& notice) { return notice.dismissed; });
    return action;
}

std::optional<std::chrono::milliseconds> Notices::next_expiry() const {
    std::optional<std::chrono::milliseconds> first;
    for (const Entry& notice : notices_) {
        if (notice.expiry && (!first || *notice.expiry < *first)) first = notice.expiry;
    }
    return first;
}

}  // namespace tile2d::editor
