#include "ui/forms/sprite_field.hpp"

#include <algorithm>
#include <cfloat>

#include "model/workspace/search.hpp"
#include "ui/forms/list_items.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {

std::vector<std::string> SpriteField::listed(const std::string& chosen) const {
    const Query query(query_);
    std::vector<std::string> names;
    for (const auto& [name, sheet] : editor_.workspace().sprites()->sheets) {
        names.push_back(name);
        if (!animations_ || (query.empty() && chosen != name && !chosen.starts_with(name + ':'))) continue;
        for (const Animation& animation : sheet->animations) names.push_back(name + ':' + animation.name);
    }
    std::erase_if(names, [&](const std::string& name) { return !query.matches(name); });
    return names;
}

bool SpriteField::draw(const char* id, std::string& sprite) {
    ImGui::SetNextWindowSizeConstraints({std::max(ImGui::CalcItemWidth(), px(240)), 0}, {FLT_MAX, px(440)});
    if (!widgets::begin_combo(id, sprite.empty() ? none_ : sprite)) return false;
    ImGui::Spacing();
    if (ImGui::IsWindowAppearing()) {
        query_.clear();
        ImGui::SetKeyboardFocusHere();
    }
    widgets::search_box("##sprite_search", query_, "Search", px(220));
    const bool entered = search_entered();
    const std::string before = sprite;
    if (query_.empty() && widgets::selectable(none_, before.empty())) sprite.clear();
    const std::vector<std::string> names = listed(before);
    // A sheet stands for its own animations.
    const auto of_first = [&](const std::string& name) {
        return name == names.front() || name.starts_with(names.front() + ':');
    };
    if (entered && !names.empty() && std::ranges::all_of(names, of_first)) {
        sprite = names.front();
        ImGui::CloseCurrentPopup();
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(names.size()));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            if (draw_row(names[index], names[index] == before)) sprite = names[index];
        }
    }
    ImGui::EndCombo();
    return sprite != before;
}

bool SpriteField::draw_row(const std::string& name, bool chosen) {
    const float side = px(34);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Indent(side + px(8));
    const bool pressed = widgets::selectable(name, chosen, side);
    ImGui::Unindent(side + px(8));
    pictures_.draw({.id = name, .sprite = name}, corner, side);
    return pressed;
}

}  // namespace tile2d::editor
