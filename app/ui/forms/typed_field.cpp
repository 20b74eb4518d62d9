#include "ui/forms/typed_field.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <tile2d/content/fields.hpp>
#include <tile2d/core/limits.hpp>

#include "model/workspace/workspace.hpp"
#include "ui/forms/fields.hpp"
#include "ui/style/icons.hpp"
#include "ui/widgets/landmarks.hpp"

namespace tile2d::editor {
namespace {

double within_bounds(const FieldDeclaration& field, double value) {
    if (field.max) value = std::min(value, field.max->to_double());
    return field.min ? std::max(value, field.min->to_double()) : value;
}

FieldItem blank_item(const Workspace& workspace, const FieldDeclaration& field) {
    const std::vector<std::string> words = field.type == FieldType::entity ? entity_ids(workspace) : field.values;
    switch (field.type) {
        case FieldType::integer:
            return static_cast<std::int64_t>(std::ceil(within_bounds(field, 0)));
        case FieldType::number:
            return within_bounds(field, 0);
        case FieldType::boolean:
            return false;
        case FieldType::color:
            return Color{255, 255, 255};
        case FieldType::direction:
            return Side::south;
        case FieldType::cell:
            return Point{1, 1};
        case FieldType::reference:
            return PointReference{};
        default:
            return words.empty() ? std::string(field.list ? "text" : "") : words.front();
    }
}

bool number_control(const char* id, const FieldDeclaration& field, double& value, bool whole) {
    const bool changed = ImGui::DragScalar(id, ImGuiDataType_Double, &value, whole ? 0.2F : 0.02F, nullptr, nullptr,
                                           whole ? "%.0f" : "%.10g");
    landmark(id);
    value = within_bounds(field, std::isfinite(value) ? std::clamp(value, -1e15, 1e15) : 0);
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left) && changed) value = std::round(value * 100) / 100;
    return changed;
}

bool item_control(const Workspace& workspace, const FieldDeclaration& field, FieldItem& item, const NameList& points) {
    const std::string name = "##field " + field.name;
    const char* id = name.c_str();
    switch (field.type) {
        case FieldType::integer: {
            auto value = static_cast<double>(std::get<std::int64_t>(item));
            if (!number_control(id, field, value, true)) return false;
            item = static_cast<std::int64_t>(std::llround(value));
            return true;
        }
        case FieldType::number:
            return number_control(id, field, std::get<double>(item), false);
        case FieldType::boolean:
            return check_field(id, std::get<bool>(item));
        case FieldType::color:
            return color_field(id, std::get<Color>(item));
        case FieldType::choice:
            return name_field(id, std::get<std::string>(item), [&] { return field.values; });
        case FieldType::entity:
            return name_field(id, std::get<std::string>(item), [&] { return entity_ids(workspace); });
        case FieldType::direction:
            return enum_field(id, std::get<Side>(item), {"north", "east", "south", "west"});
        case FieldType::cell:
            return pair_field(id, std::get<Point>(item).x, std::get<Point>(item).y, 0, limits::max_flow_room_side);
        case FieldType::reference:
            return name_field(id, std::get<PointReference>(item).name, points, "nothing");
        default:
            return widgets::input_text(id, std::get<std::string>(item));
    }
}

bool list_controls(const Workspace& workspace, const FieldDeclaration& field, std::vector<FieldItem>& items,
                   const NameList& points) {
    if (field.type == FieldType::reference) {
        std::vector<std::string> names;
        names.reserve(items.size());
        for (const FieldItem& item : items) names.push_back(std::get<PointReference>(item).name);
        if (!names_field(("##field " + field.name).c_str(), names, points, "nothing")) return false;
        items.clear();
        for (const std::string& name : names) items.emplace_back(PointReference{name});
        return true;
    }
    bool changed = false;
    ImGui::BeginGroup();
    for (std::size_t index = 0; index < items.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        const bool removed = widgets::icon_button(icon::close, "Remove Item");
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-FLT_MIN);
        changed |= item_control(workspace, field, items[index], points) || removed;
        if (removed) items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
        ImGui::PopID();
    }
    if (widgets::button("Add Item")) {
        items.push_back(blank_item(workspace, field));
        changed = true;
    }
    ImGui::EndGroup();
    return changed;
}

}  // namespace

bool typed_field(const Workspace& workspace, const FieldDeclaration& field, std::string& typed,
                 const NameList& points) {
    std::optional<std::vector<FieldItem>> items = typed.empty() ? std::vector<FieldItem>{} : read_field(field, typed);
    // What is not of the field's type stays as it was typed, to be mended.
    if (!items) return widgets::input_text(("##field " + field.name).c_str(), typed);
    if (!field.list && items->empty()) items->push_back(blank_item(workspace, field));
    const bool changed = field.list ? list_controls(workspace, field, *items, points)
                                    : item_control(workspace, field, items->front(), points);
    if (changed) typed = write_field(field, *items);
    return changed;
}

std::string first_value(const Workspace& workspace, const FieldDeclaration& field) {
    return field.list ? "" : write_field(field, std::array{blank_item(workspace, field)});
}

}  // namespace tile2d::editor
