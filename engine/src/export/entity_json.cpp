#include "export/entity_json.hpp"

#include <tile2d/core/text.hpp>

namespace tile2d {

void write_properties(JsonStream& json, const Properties& properties) {
    json.key("properties").open_object();
    for (const auto& [key, value] : properties) json.member(key, value);
    json.close();
}

void write_catalog_members(JsonStream& json, const Entity& entity) {
    if (blocks_way(entity)) json.member("blocks", true);
    write_properties(json, entity.properties);
}

namespace {

struct FieldItemJson {
    void operator()(Color color) const { json.value(to_hex(color)); }
    void operator()(Side side) const { json.value(direction_name(side)); }
    void operator()(const PointReference& reference) const {
        reference.point < 0 ? json.value(nullptr) : json.value(reference.point);
    }
    void operator()(const auto& plain) const { json.value(plain); }

    JsonStream& json;
};

}  // namespace

void write_field_value(JsonStream& json, const FieldValue& field) {
    if (field.list) json.open_array();
    for (const FieldItem& item : field.items) std::visit(FieldItemJson{json}, item);
    if (field.list) json.close();
}

}  // namespace tile2d
