#include "handles.hpp"

namespace tile2d::c {
namespace {

struct ItemView {
    tile2d_item operator()(std::int64_t whole) const { return {whole, static_cast<double>(whole), ""}; }
    tile2d_item operator()(double number) const { return {0, number, ""}; }
    tile2d_item operator()(bool truth) const { return {truth ? 1 : 0, 0, ""}; }
    tile2d_item operator()(const std::string& text) const { return {0, 0, text.c_str()}; }
    tile2d_item operator()(Color color) const { return {packed(color), 0, ""}; }
    tile2d_item operator()(Side side) const { return {static_cast<int>(side), 0, direction_name(side).data()}; }
    tile2d_item operator()(Point cell) const { return {0, 0, "", cell.x, cell.y}; }
    tile2d_item operator()(const PointReference& reference) const { return {reference.point, 0, ""}; }
};

std::span<const tile2d_field> fields_at(const tile2d_level* level, std::int32_t entity) {
    if (level == nullptr || entity < 0 || entity >= std::ssize(level->fields)) return {};
    return level->fields[entity].views;
}

}  // namespace

EntityFields::EntityFields(std::vector<FieldValue> fields) : values(std::move(fields)), items(values.size()) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        for (const FieldItem& item : values[i].items) items[i].push_back(std::visit(ItemView{}, item));
        views.push_back({values[i].name.c_str(), to_string(values[i].type).data(), items[i].data(),
                         static_cast<std::int32_t>(items[i].size()), values[i].list ? 1 : 0});
    }
}

}  // namespace tile2d::c

const tile2d_field* tile2d_level_field(const tile2d_level* level, int32_t entity, int32_t index) {
    const std::span<const tile2d_field> fields = tile2d::c::fields_at(level, entity);
    return index >= 0 && index < std::ssize(fields) ? &fields[index] : nullptr;
}

const tile2d_field* tile2d_level_find_field(const tile2d_level* level, int32_t entity, const char* name) {
    for (const tile2d_field& field : tile2d::c::fields_at(level, entity)) {
        if (name != nullptr && std::string_view(field.name) == name) return &field;
    }
    return nullptr;
}
