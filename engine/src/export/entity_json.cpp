#include "export/entity_json.hpp"

#include <tile2d/core/text.hpp>

namespace tile2d {

std::string properties_member(const Properties& properties) {
    std::string members;
    for (const auto& [key, value] : properties) {
        members.append(members.empty() ? "" : ",").append(json_string(key)).append(":").append(json_string(value));
    }
    return R"(,"properties":{)" + members + '}';
}

std::string catalog_members(const Entity& entity) {
    return (entity.blocks ? R"(,"blocks":true)" : "") + properties_member(entity.properties);
}

}  // namespace tile2d
