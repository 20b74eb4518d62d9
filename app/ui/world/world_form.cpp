#include "ui/world/world_form.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tile2d/core/text.hpp>
#include <utility>
#include <vector>

#include "model/world/world_edits.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

std::string world_field_id(std::string_view label) { return "##" + fold_case(label); }

/// At the left end of the line from `min` to `max`. Returns where text may start.
float draw_swatch(ImVec2 min, ImVec2 max, std::optional<Color> swatch) {
    if (!swatch) return min.x;
    const float side = px(12);
    const ImVec2 corner{min.x, std::floor((min.y + max.y - side) / 2)};
    const ImVec2 end{corner.x + side, corner.y + side};
    ImGui::GetWindowDrawList()->AddRectFilled(corner, end, color(*swatch), px(2));
    ImGui::GetWindowDrawList()->AddRect(corner, end, color(Tone::muted, 0.5F), px(2));
    return end.x + px(6);
}

}  // namespace

void WorldForm::changed(std::string label) { edit_ = Edit(std::move(label)); }

void WorldForm::note_change(std::string_view label) { edit_ = field_edit("Change " + fold_case(label)); }

void WorldForm::apply() {
    if (edit_) set_world(editor.workspace(), world, *edit_);
}

bool WorldForm::number(std::string_view label, std::string_view tip, int& value, Interval range) {
    widgets::property(label, tip);
    const bool edited = int_field(world_field_id(label).c_str(), value, range.min, range.max);
    if (edited) note_change(label);
    return edited;
}

bool WorldForm::two_numbers(std::string_view label, std::string_view tip, int& first, int& second, Interval range) {
    widgets::property(label, tip);
    const float width = half_row_width();
    ImGui::SetNextItemWidth(width);
    bool edited = int_field(world_field_id(label).c_str(), first, range.min, range.max);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(width);
    edited |= int_field((world_field_id(label) + "_2").c_str(), second, range.min, range.max);
    if (edited) note_change(label);
    return edited;
}

void WorldForm::share(std::string_view label, std::string_view tip, Fixed& value) {
    widgets::property(label, tip);
    if (percent_field(world_field_id(label).c_str(), value)) note_change(label);
}

void WorldForm::paint(std::string_view label, std::string_view tip, Color& value) {
    widgets::property(label, tip);
    if (color_field(world_field_id(label).c_str(), value)) note_change(label);
}

void WorldForm::tile(std::string_view label, std::string_view tip, std::string& value, std::string_view none) {
    widgets::property(label, tip);
    if (!widgets::begin_combo(world_field_id(label).c_str(), value.empty() ? none : value)) return;
    std::vector<std::string> choices = world.legend();
    if (!none.empty()) choices.front().clear();
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const std::string& choice = choices[index];
        const ImVec2 at = ImGui::GetCursorScreenPos();
        draw_swatch(at, {at.x, at.y + ImGui::GetFrameHeight()}, color_of(choice));
        ImGui::SetCursorScreenPos({at.x + px(18), at.y});
        ImGui::PushID(static_cast<int>(index));
        if (widgets::selectable(choice.empty() ? none : choice, choice == value, ImGui::GetFrameHeight())) {
            value = choice;
            changed("Change " + fold_case(label));
        }
        ImGui::PopID();
    }
    ImGui::EndCombo();
}

void WorldForm::name(std::string_view tip, std::string& value) {
    widgets::property("Name", tip);
    const auto objection = [](const std::string& text) { return std::string(text.empty() ? "It needs a name." : ""); };
    if (const auto typed = names.draw("##name", value, objection)) {
        value = *typed;
        changed("Rename");
    }
}

void WorldForm::flood(std::string_view label, std::string_view tip, std::optional<Flood>& value, int level) {
    Flood edited = value.value_or(Flood{.level = level});
    tile(label, tip, edited.tile, "None");
    if (value) number("Level", "The y of its surface", edited.level, world_limits::height);
    value = edited.tile.empty() ? std::nullopt : std::optional(edited);
}

void WorldForm::detail(NoiseShape& noise) {
    number("Octaves", "Each adds detail of half the size", noise.octaves, world_limits::octaves);
    share("Roughness", "How strong each octave is against the one before", noise.roughness);
}

bool WorldForm::list_heading(std::string_view title, std::string_view add, std::size_t count, int most) {
    ImGui::Spacing();
    ImGui::Separator();
    ImGui::AlignTextToFramePadding();
    {
        const FontScope font(Font::strong);
        widgets::text(title);
    }
    widgets::align_right(ImGui::GetFrameHeight());
    ImGui::BeginDisabled(count >= static_cast<std::size_t>(most));
    const bool pressed = widgets::icon_button(icon::add, add);
    ImGui::EndDisabled();
    if (pressed) changed(std::string(add));
    return pressed;
}

WorldForm::Card WorldForm::card(std::string_view title, std::string_view summary, std::optional<Color> swatch,
                                bool fresh) {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID id = ImGui::GetID("open");
    const float height = ImGui::GetFrameHeight();
    const float width = ImGui::GetContentRegionAvail().x - height - ImGui::GetStyle().ItemSpacing.x;
    const bool clicked = widgets::hit_area("card", {width, height});
    widgets::mark_item("card", title);
    Card state{.open = fresh || storage.GetBool(id) != clicked};
    state.just_opened = state.open && (fresh || clicked);
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    const bool lit = state.open || ImGui::IsItemHovered();
    if (lit) ImGui::GetWindowDrawList()->AddRectFilled(min, max, color(Tone::raised), px(4));
    widgets::draw_centered_text(min, {min.x + px(18), max.y}, state.open ? icon::caret_down : icon::caret_right,
                                color(Tone::muted));
    const float left = draw_swatch({min.x + px(18), min.y}, max, swatch);
    widgets::draw_text_in({left, min.y}, max, title, color(Tone::text));
    const float summary_left = max.x - widgets::text_width(summary) - px(6);
    if (summary_left > left + widgets::text_width(title) + px(8)) {
        widgets::draw_text_in({summary_left, min.y}, max, summary, color(Tone::muted));
    }
    ImGui::SameLine();
    state.removed = widgets::icon_button(icon::close, fmt::format("Remove {}", title));
    storage.SetBool(id, state.open && !state.removed);
    return state;
}

void WorldForm::end_card(const Card& card) {
    if (card.just_opened && ImGui::GetCursorPosY() > ImGui::GetScrollY() + ImGui::GetWindowHeight())
        ImGui::SetScrollHereY(1);
}

std::optional<Color> WorldForm::color_of(const std::string& tile) const {
    const TileType* type = world.type(world.find_tile(tile).value_or(empty_tile));
    return type != nullptr ? std::optional(type->color) : std::nullopt;
}

void WorldForm::show_problems(const std::string& pointer, std::initializer_list<const char*> keys) const {
    const auto problems = editor.workspace().diagnostics(file_.path);
    if (problems.empty()) return;
    std::vector<Location> places{file_.places.find(pointer)};
    // An item that was added in this frame is not in the file yet, and has the place of its list.
    if (places.front() == file_.places.find(pointer.substr(0, pointer.rfind('/')))) return;
    for (const char* key : keys) places.push_back(file_.places.find(pointer + '/' + key));
    for (const Diagnostic& problem : problems) {
        if (std::ranges::find(places, problem.location) != places.end()) problem_banner(problem);
    }
}

}  // namespace tile2d::editor
