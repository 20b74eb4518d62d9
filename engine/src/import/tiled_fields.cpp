#include "import/tiled_fields.hpp"

#include <fmt/core.h>

#include <tile2d/core/text.hpp>

namespace tile2d {

std::string text_of(const JsonField& field) {
    std::string text;
    field.read(text);
    return text;
}

double pixels_of(const JsonField& field) {
    double pixels = 0;
    field.read(pixels, -1e9, 1e9);
    return pixels;
}

std::string class_of(const JsonField& owner) { return text_of(owner[owner["class"] ? "class" : "type"]); }

void note_loss(const JsonField& field, const std::string& what) {
    field.warning("not-imported", "not imported: " + what);
}

Properties read_tiled_properties(const JsonField& list) {
    Properties properties;
    // Before Tiled 1.2 they were the members of an object.
    const bool old = list.is(JsonKind::object);
    for (const JsonField& property : old ? list.members(most_tiled_entries) : list.items(most_tiled_entries)) {
        const std::string name = old ? std::string(property.key()) : text_of(property["name"]);
        const JsonField value = old ? property : property["value"];
        if (is_reserved_key(name)) continue;
        if (value.is(JsonKind::object) || value.is(JsonKind::array)) {
            note_loss(property, fmt::format("the property {}, which has members", ticked(name)));
        } else {
            properties[name] = value.is(JsonKind::string) ? text_of(value) : std::string(value.source());
        }
    }
    return properties;
}

}  // namespace tile2d
