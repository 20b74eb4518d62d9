#include "ui/room/palette_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "model/preview/preview.hpp"
#include "model/tools/spawn_table.hpp"
#include "model/workspace/workspace.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

std::string entity_facts(const Entity& entity) {
    std::string text = entity.name == entity.id ? entity.id : fmt::format("{} ({})", entity.name, entity.id);
    text += entity.depth.last == 0 ? fmt::format("\nFrom depth {}", entity.depth.first)
                                   : fmt::format("\nDepths {} to {}", entity.depth.first, entity.depth.last);
    if (entity.danger != Fixed{}) text += ", danger " + to_string(entity.danger);
    if (entity.entity_class == EntityClass::loot) text += fmt::format(", tier {}", entity.tier);
    if (entity.blocks) text += ", blocks its tile";
    return text;
}

}  // namespace

PalettePanel::PalettePanel(Editor& editor, EntityPictures& pictures, Toolbox& toolbox)
    : Panel({.id = "palette", .title = "Palette", .icon = icon::palette}),
      editor_(editor),
      pictures_(pictures),
      toolbox_(toolbox) {
    const auto add_step = [&](const char* id, const char* title, const char* key, int steps) {
        editor.add_command({.id = id,
                            .title = title,
                            .menu = "Tools",
                            .group = 40,
                            .keys = {key},
                            .panels = {"canvas"},
                            .repeats = true,
                            .run = [this, steps] { step_by(steps); }});
    };
    add_step("palette.previous", "Previous Entity", "Q", -1);
    add_step("palette.next", "Next Entity", "E", 1);
    editor.on_frame([this] {
        follow_selection();
        // One frame late, so that the canvas sees that this Esc was not meant to deselect.
        if (std::exchange(drag_escaped_, carried_entity() && editor_.key_pressed(Key::escape))) {
            compat::cancel_drag_and_drop();
        }
    });
}

void PalettePanel::follow_selection() {
    const Catalog& catalog = editor_.workspace().catalog().value;
    std::string& id = editor_.workspace().selection().entity;
    if (!catalog.find(id)) id = stepped_entity(listed(), id, 1);
    if (!catalog.find(id) && search_.empty() && !catalog.entities.empty()) id = catalog.entities.front().id;
    if (std::exchange(followed_, id) == id) return;
    if (const Entity* entity = catalog.find(id)) tab_ = static_cast<int>(entity->entity_class);
    scroll_to_chosen_ = true;
}

std::vector<const Entity*> PalettePanel::listed() const {
    return palette_entities(editor_.workspace().catalog().value, static_cast<EntityClass>(tab_), search_);
}

void PalettePanel::choose(const std::string& id) {
    editor_.workspace().selection().entity = id;
    toolbox_.tool = Tool::spawn;
}

void PalettePanel::step_by(int steps) {
    choose(stepped_entity(listed(), editor_.workspace().selection().entity, steps));
}

void PalettePanel::draw() {
    constexpr int most_without_search = 40;
    const Catalog& catalog = editor_.workspace().catalog().value;
    if (std::ranges::count(catalog.entities, EntityClass::marker, &Entity::entity_class) > 0) {
        widgets::segmented("##class", tab_, {"Monster", "Prop", "Loot", "Marker"}, ImGui::GetContentRegionAvail().x);
    } else {
        widgets::segmented("##class", tab_, {"Monster", "Prop", "Loot"}, ImGui::GetContentRegionAvail().x);
    }
    if (std::ssize(catalog.entities) > most_without_search || !search_.empty())
        widgets::search_box("##search", search_);

    const std::vector<const Entity*> entities = listed();
    if (!entities.empty()) return draw_cards(entities);
    if (!search_.empty()) {
        widgets::empty_state(icon::search, "Nothing matches", "Try another tab, or fewer letters.");
    } else if (widgets::empty_state(icon::catalog, "Nothing of this class", "The palette shows the catalog.",
                                    "Open Catalog")) {
        editor_.show_panel("catalog");
    }
}

void PalettePanel::draw_cards(const std::vector<const Entity*>& entities) {
    ImGui::BeginChild("##cards", {0, 0}, false, ImGuiWindowFlags_NoScrollWithMouse);
    if (ImGui::IsWindowHovered()) {
        if (const int steps = wheel_.add(ImGui::GetIO().MouseWheel); steps != 0) step_by(-steps);
    }
    const float gap = px(4);
    const float space = ImGui::GetContentRegionAvail().x + gap;
    const bool low = ImGui::GetWindowHeight() < 2 * px(72);
    const int columns = std::max(static_cast<int>(space / (px(low ? 58 : 68) + gap)), 1);
    const ImVec2 size(std::max(std::floor(space / static_cast<float>(columns)) - gap, 1.0F), px(low ? 50 : 72));
    const int count = static_cast<int>(entities.size());

    const auto chosen = std::ranges::find(entities, followed_, &Entity::id);
    if (std::exchange(scroll_to_chosen_, false) && chosen != entities.end()) {
        const int row = static_cast<int>(chosen - entities.begin()) / columns;
        const float top = static_cast<float>(row) * (size.y + gap);
        ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), top + size.y - ImGui::GetWindowHeight()), top));
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(gap, gap));
    ImGuiListClipper rows;
    rows.Begin((count + columns - 1) / columns, size.y + gap);
    while (rows.Step()) {
        for (int index = rows.DisplayStart * columns; index < std::min(rows.DisplayEnd * columns, count); ++index) {
            if (index % columns != 0) ImGui::SameLine();
            ImGui::PushID(index);
            draw_card(*entities[index], size);
            ImGui::PopID();
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

void PalettePanel::draw_card(const Entity& entity, ImVec2 size) {
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const ImVec2 max(min.x + size.x, min.y + size.y);
    if (ImGui::InvisibleButton("##card", size)) choose(entity.id);
    const bool chosen = entity.id == editor_.workspace().selection().entity;
    const bool hovered = ImGui::IsItemHovered();
    landmark("entity " + entity.id, chosen ? "chosen" : "");
    if (hovered && !carried_entity()) widgets::tooltip(entity_facts(entity));
    offer_entity(entity, pictures_);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(min, max, color(chosen ? Tone::selection : hovered ? Tone::raised : Tone::sunken), px(5));
    if (chosen) list.AddRect(min, max, color(Tone::accent), px(5), 0, px(1));
    const float side = size.y - px(16);
    pictures_.draw(entity, {min.x + (size.x - side) / 2, min.y + px(1)}, side);

    const FontScope font(Font::small);
    const std::string name = widgets::ellipsized(entity.name, size.x - px(4));
    const bool appears = entity.depth.contains(editor_.preview().depth());
    list.AddText(
        {std::floor(min.x + (size.x - widgets::text_width(name)) / 2), max.y - ImGui::GetTextLineHeight() - px(1)},
        color(appears ? Tone::text : Tone::muted), name.c_str());
}

}  // namespace tile2d::editor
