#include "ui/room/spawn_table_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tile2d/floor/explain.hpp>
#include <vector>

#include "model/preview/preview.hpp"
#include "model/tools/drawing.hpp"
#include "model/tools/point_edits.hpp"
#include "model/tools/spawn_table.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/forms/odds_cell.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

std::string why_never(const Entity* entity, int depth) {
    if (!entity) return "The catalog has no such id.";
    if (depth < entity->depth.first) return fmt::format("It first appears at depth {}.", entity->depth.first);
    if (!entity->depth.contains(depth)) return fmt::format("It last appears at depth {}.", entity->depth.last);
    return {};
}

std::string ids_of(const SpawnPoint& point) {
    std::string ids;
    for (const SpawnEntry& entry : point.table) ids += (ids.empty() ? "" : ", ") + entry.id;
    return ids;
}

}  // namespace

SpawnTablePanel::SpawnTablePanel(Editor& editor, EntityPictures& pictures)
    : Panel({.id = "spawn_table", .title = "Spawn Table", .icon = icon::spawn}), editor_(editor), pictures_(pictures) {}

void SpawnTablePanel::draw() {
    Workspace& workspace = editor_.workspace();
    const RoomFile* file = workspace.current_room();
    if (!file || !file->parsed) {
        widgets::empty_state(icon::spawn, "No room to fill", "Open a room to see its spawn points.");
        return;
    }
    focus_document(workspace, file->path);
    const std::vector<int> points = selected_points(file->value, workspace.selection());
    if (points.empty()) return draw_points(file->value);
    if (points.size() > 1) {
        widgets::section(fmt::format("{} points", points.size()));
        return inspector_.draw(points);
    }
    point_ = points.front();
    const SpawnPoint* point = &file->value.spawns[point_];
    ImGui::BeginChild("##point");
    draw_point(*point);
    inspector_.draw(points);
    ImGui::EndChild();
    if (carried_entity()) {
        ImGui::GetForegroundDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), color(Tone::accent),
                                                px(4), 0, px(1));
    }
    if (const std::optional<std::string> id = dropped_entity()) {
        SpawnPoint changed = *point;
        add_entry(changed, *id);
        store(changed, "Add to spawn table");
    }
}

void SpawnTablePanel::draw_points(const Room& room) {
    if (room.spawns.empty()) {
        widgets::empty_state(icon::spawn, "No spawn points", "Drag an entity from the palette onto the floor.");
        return;
    }
    const float side = ImGui::GetFrameHeight();
    for (const SpawnPoint& point : room.spawns) {
        const ImVec2 start = ImGui::GetCursorPos();
        ImGui::PushID(&point - room.spawns.data());
        if (ImGui::Selectable("##row", false, 0, {0, side})) {
            Selection& selection = editor_.workspace().selection();
            selection.spawn = point.cell;
            selection.spawn_rank =
                static_cast<int>(std::ranges::count(room.spawns.data(), &point, point.cell, &SpawnPoint::cell));
        }
        ImGui::PopID();
        landmark(fmt::format("point {},{}", point.cell.x, point.cell.y));
        ImGui::SetCursorPos(start);
        const SpawnEntry* entry = heaviest_entry(point);
        pictures_.show(entry ? entry->id : "", side);
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        widgets::text(fmt::format("{}, {}", point.cell.x, point.cell.y), Tone::muted);
        ImGui::SameLine(start.x + side + px(52));
        const std::string chance = chance_text(point);
        widgets::clipped_text(entry ? ids_of(point) : "empty, not saved", entry ? Tone::text : Tone::warning,
                              std::max(ImGui::GetContentRegionAvail().x - widgets::text_width(chance) - px(8), 1.0F));
        widgets::align_right(widgets::text_width(chance));
        widgets::text(chance, Tone::muted);
    }
}

void SpawnTablePanel::draw_point(SpawnPoint point) {
    if (widgets::icon_button(icon::left, "All points of the room")) {
        editor_.workspace().selection().spawn.reset();
        editor_.workspace().selection().points.clear();
    }
    ImGui::SameLine();
    {
        const FontScope font(Font::strong);
        ImGui::AlignTextToFramePadding();
        widgets::text(fmt::format("Point {}, {}", point.cell.x, point.cell.y));
    }
    widgets::align_right(ImGui::GetFrameHeight());
    if (widgets::icon_button(icon::trash, "Remove this point")) {
        const RoomFile& file = *editor_.workspace().current_room();
        Room room = file.value;
        room.spawns.erase(room.spawns.begin() + point_);
        editor_.workspace().set_room(file.path, room, "Remove spawn point");
        return;
    }

    widgets::property("Chance", "How often the point spawns anything. Ctrl+click to type a value.");
    float percent = static_cast<float>(point.chance.to_double() * 100);
    const std::string shown = chance_text(point);
    const char* format = shown.find('.') != std::string::npos ? "%.2f%%" : "%.0f%%";
    if (ImGui::SliderFloat("##chance", &percent, 0, 100, format, ImGuiSliderFlags_AlwaysClamp)) {
        // Dragging gives whole percents; a finer chance can be typed.
        point.chance =
            Fixed::nearest((ImGui::IsMouseDown(ImGuiMouseButton_Left) ? std::round(percent) : percent) / 100.0);
        store(point, field_edit("Change spawn chance"));
    }
    landmark("chance", shown);

    if (point.table.empty()) {
        widgets::banner(Tone::warning, "A point with an empty table is not saved. Add an entity, or drag one here.");
    } else {
        draw_entries(point);
    }
    ImGui::SetNextItemWidth(-1);
    if (widgets::begin_combo("##add", "Add entity…")) {
        draw_entity_choices(point, -1);
        ImGui::EndCombo();
    }
}

void SpawnTablePanel::draw_entries(SpawnPoint& point) {
    const int depth = editor_.preview().depth();
    const std::vector<double> odds = spawn_odds(point, editor_.workspace().catalog().value, depth);
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, px(2, 2));
    if (ImGui::BeginTable("##entries", 4)) {
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch);
        for (const float width : {px(40), px(48), ImGui::GetFrameHeight()}) {
            ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, width);
        }
        for (const std::string& heading :
             {std::string("Entity"), std::string("Weight"), fmt::format("Depth {}", depth)}) {
            ImGui::TableNextColumn();
            const FontScope font(Font::small);
            widgets::text(heading, Tone::muted);
        }
        for (int index = 0; index < std::ssize(odds); ++index) {
            ImGui::PushID(index);
            draw_entry(point, index, odds[index]);
            ImGui::PopID();
        }
        if (const double nothing = 1 - std::accumulate(odds.begin(), odds.end(), 0.0); nothing > 1e-9) {
            ImGui::TableNextRow();
            ImGui::TableNextColumn();
            ImGui::AlignTextToFramePadding();
            widgets::text("Nothing", Tone::muted);
            ImGui::TableSetColumnIndex(2);
            odds_cell("odds of nothing", nothing, Tone::muted);
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

void SpawnTablePanel::draw_entry(SpawnPoint& point, int index, double odds) {
    SpawnEntry& entry = point.table[index];
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    pictures_.show(entry.id, ImGui::GetFrameHeight());
    ImGui::SameLine(0, px(2));
    const std::string never = why_never(editor_.workspace().catalog().value.find(entry.id), editor_.preview().depth());
    const float width = std::max(ImGui::GetContentRegionAvail().x, 1.0F);
    if (widgets::selectable(widgets::ellipsized(entry.id, width), false, ImGui::GetFrameHeight()))
        ImGui::OpenPopup("##replace");
    widgets::tooltip(fmt::format("{}\nClick to replace it.", entry.id));
    ImGui::SetNextWindowSizeConstraints(px(200, 0), px(320, 320));
    if (ImGui::BeginPopup("##replace")) {
        draw_entity_choices(point, index);
        ImGui::EndPopup();
    }

    ImGui::TableNextColumn();
    if (weight_cell("weight of " + entry.id, entry.weight)) store(point, field_edit("Change spawn weight"));
    ImGui::TableNextColumn();
    odds_cell("odds of " + entry.id, odds, Tone::accent);
    widgets::tooltip(never.empty() ? "How often it stands here at the previewed depth, before the danger budget."
                                   : never);
    ImGui::TableNextColumn();
    if (widgets::icon_button(icon::close, "Remove " + entry.id)) {
        SpawnPoint without = point;
        without.table.erase(without.table.begin() + index);
        store(without, "Remove from spawn table");
    }
}

void SpawnTablePanel::draw_entity_choices(const SpawnPoint& point, int replaced) {
    if (ImGui::IsWindowAppearing()) {
        search_.clear();
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-1);
    const bool entered = widgets::input_text("##search", search_, "Search", ImGuiInputTextFlags_EnterReturnsTrue);
    std::vector<const Entity*> choices;
    for (const EntityClass kind : {EntityClass::monster, EntityClass::prop, EntityClass::loot, EntityClass::marker}) {
        for (const Entity* entity : palette_entities(editor_.workspace().catalog().value, kind, search_)) {
            if (std::ranges::count(point.table, entity->id, &SpawnEntry::id) == 0) choices.push_back(entity);
        }
    }
    if (choices.empty()) widgets::text("Nothing else in the catalog matches.", Tone::muted);
    const auto take = [&](const std::string& id) {
        SpawnPoint changed = point;
        (replaced < 0 ? changed.table.emplace_back() : changed.table[replaced]).id = id;
        store(changed, replaced < 0 ? "Add to spawn table" : "Replace in spawn table");
        ImGui::CloseCurrentPopup();
    };
    if (entered && !choices.empty()) take(choices.front()->id);
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(choices.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            const std::string& id = choices[row]->id;
            pictures_.show(id, ImGui::GetFrameHeight());
            ImGui::SameLine();
            if (widgets::selectable(id, false, ImGui::GetFrameHeight())) take(id);
        }
    }
}

void SpawnTablePanel::store(const SpawnPoint& point, const Edit& edit) {
    const RoomFile& file = *editor_.workspace().current_room();
    Room room = file.value;
    if (point_ < std::ssize(room.spawns)) room.spawns[point_] = point;
    editor_.workspace().set_room(file.path, room, edit);
}

}  // namespace tile2d::editor
