#include "ui/room/point_inspector.hpp"

#include <algorithm>
#include <set>
#include <tile2d/content/fields.hpp>

#include "model/tools/point_edits.hpp"
#include "model/workspace/names.hpp"
#include "model/workspace/upgrading.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/forms/typed_field.hpp"
#include "ui/shell/editor.hpp"
#include "ui/style/icons.hpp"

namespace tile2d::editor {

void PointInspector::store(const char* label) {
    editor_.workspace().set_room(editor_.workspace().selection().room, room_, field_edit(label));
}

void PointInspector::change(const char* label, const std::function<void(SpawnPoint&)>& edit) {
    for (const int point : points_) edit(room_.spawns[point]);
    store(label);
}

void PointInspector::draw(const std::vector<int>& points) {
    const Workspace& workspace = editor_.workspace();
    room_ = workspace.current_room()->value;
    points_ = points;
    if (points.back() >= std::ssize(room_.spawns)) return;
    if (points.size() > 1) {
        widgets::property("Chance", "How often each of them spawns anything");
        if (Fixed chance = room_.spawns[points.front()].chance; percent_field("##points_chance", chance))
            change("Change spawn chance", [&](SpawnPoint& point) { point.chance = chance; });
    }
    // A point with an empty table has no line in the file to hold the rest.
    if (needs_upgrade(workspace) || room_.spawns[points.front()].table.empty()) return;
    std::vector<const FieldDeclaration*> fields;
    for (const int point : points) {
        for (const FieldDeclaration* field : declared_fields(workspace.catalog().value, room_.spawns[point])) {
            if (std::ranges::count(fields, field) == 0) fields.push_back(field);
        }
    }
    if (!fields.empty()) widgets::section("Fields");
    for (const FieldDeclaration* field : fields) {
        ImGui::PushID(field);
        draw_field(*field);
        ImGui::PopID();
    }
    widgets::section(points.size() == 1 ? "This point" : "These points");
    draw_group();
    if (points.size() > 1) return;
    draw_identity(points.front());
    draw_undeclared(points.front());
}

void PointInspector::draw_identity(int point) {
    widgets::property("Name", "What other points refer to it by");
    const auto objection = [&](const std::string& name) -> std::string {
        if (name.empty() || name == room_.spawns[point].name) return {};
        return std::ranges::count(room_.spawns, name, &SpawnPoint::name) > 0 ? "That name is taken."
                                                                             : objection_to_word(name);
    };
    if (const auto name = input_.draw("##point_name", room_.spawns[point].name, objection, "none")) {
        rename_point(room_, point, *name, editor_.workspace().catalog().value);
        store("Rename point");
    }
    widgets::property("Area", "Its width and height. You can also drag its corner on the canvas.");
    Size& size = room_.spawns[point].size;
    if (pair_field("##point_size", size.width, size.height, 1, std::max(room_.tiles.width(), room_.tiles.height())))
        store("Resize area");
}

void PointInspector::draw_group() {
    widgets::property("Group", "The points of a group roll together. The Variation panel sets its odds.");
    leave_room_for_button();
    std::string group = room_.spawns[points_.front()].group;
    const auto names = [&] {
        std::vector<std::string> all;
        all.reserve(room_.groups.size());
        for (const SpawnGroup& one : room_.groups) all.push_back(one.name);
        return all;
    };
    if (name_field("##point_group", group, names, "none"))
        change("Change group", [&](SpawnPoint& point) { point.group = group; });
    ImGui::SameLine();
    widgets::command_button(editor_, "canvas.group");
}

void PointInspector::draw_field(const FieldDeclaration& field) {
    const Workspace& workspace = editor_.workspace();
    const auto has_field = [&](const SpawnPoint& point) {
        return find_field(workspace.catalog().value, field.name, point) == &field;
    };
    std::set<std::string> values;
    bool given = false;
    for (const int index : points_) {
        const SpawnPoint& point = room_.spawns[index];
        if (!has_field(point)) continue;
        given |= point.fields.contains(field.name);
        values.insert(point.fields.contains(field.name) ? point.fields.at(field.name)
                                                        : field.default_value.value_or(""));
    }
    if (values.empty()) return;
    widgets::property(values.size() > 1 ? field.name + " (mixed)" : field.name, given ? ""
                                                                                : field.default_value
                                                                                    ? "It has the catalog's default."
                                                                                    : "It has no value yet.");
    const auto names = [&] {
        std::vector<std::string> all;
        for (const SpawnPoint& point : room_.spawns) {
            if (!point.name.empty()) all.push_back(point.name);
        }
        return all;
    };
    if (!given && !field.default_value && field.type != FieldType::reference) {
        if (!widgets::button("Set a Value")) return;
        return change("Set field", [&](SpawnPoint& point) {
            if (has_field(point)) point.fields[field.name] = first_value(workspace, field);
        });
    }
    ImGui::BeginDisabled(!given);
    if (widgets::icon_button(icon::undo, "Back to the Default"))
        change("Clear field", [&](SpawnPoint& point) { point.fields.erase(field.name); });
    ImGui::EndDisabled();
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    std::string typed = *values.begin();
    if (!typed_field(workspace, field, typed, names)) return;
    change("Change field", [&](SpawnPoint& point) {
        if (has_field(point)) point.fields[field.name] = typed;
        if (typed.empty() && !field.default_value) point.fields.erase(field.name);
    });
}

void PointInspector::draw_undeclared(int point) {
    SpawnPoint& edited = room_.spawns[point];
    const auto declared = [&](const auto& field) {
        return find_field(editor_.workspace().catalog().value, field.first, edited) != nullptr;
    };
    Properties loose = edited.fields;
    std::erase_if(loose, declared);
    widgets::section("Text for the game");
    if (!properties_field(loose, input_)) return;
    std::erase_if(edited.fields, std::not_fn(declared));
    edited.fields.insert(loose.begin(), loose.end());
    store("Change field");
}

}  // namespace tile2d::editor
