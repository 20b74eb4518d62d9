#include "export/entity_json.hpp"

namespace tile2d {

void write_properties(JsonStream& json, const Properties& properties) {
    json.key("properties").open_object();
    for (const auto& [key, value] : properties) json.member(key, value);
    json.close();
}

void write_catalog_members(JsonStream& json, const Entity& entity) {
    if (entity.blocks) json.member("blocks", true);
    write_properties(json, entity.properties);
}

}  // namespace tile2d
