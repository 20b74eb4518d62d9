#include "import/ldtk/ldtk_entities.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tile2d/core/text.hpp>

#include "import/names.hpp"

namespace tile2d {
namespace {

/// `type` reads like `Int` or `Array<LocalEnum.Item>`.
FieldDeclaration ldtk_declaration(std::string name, std::string_view type, const LdtkDefinitions& definitions) {
    constexpr std::string_view list_of = "Array<";
    FieldDeclaration field{.name = std::move(name), .list = type.starts_with(list_of) && type.ends_with('>')};
    if (field.list) type = type.substr(list_of.size(), type.size() - list_of.size() - 1);
    const std::map<std::string_view, FieldType> plain{
        {"Int", FieldType::integer}, {"Float", FieldType::number}, {"Bool", FieldType::boolean},
        {"Color", FieldType::color}, {"Point", FieldType::cell},   {"EntityRef", FieldType::reference}};
    if (plain.contains(type)) field.type = plain.at(type);
    const std::size_t dot = type.find('.');
    const auto known = dot == std::string_view::npos ? definitions.enums.end()
                                                     : definitions.enums.find(std::string(type.substr(dot + 1)));
    if (known != definitions.enums.end() && !known->second.empty()) {
        field.type = FieldType::choice;
        field.values = known->second;
    }
    return field;
}

std::string ldtk_item(const JsonField& value, LdtkPlacing placing) {
    if (!value.is(JsonKind::object)) return spelling_of(value);
    if (value["entityIid"]) return text_of(value["entityIid"]);
    if (value["cx"]) {
        return fmt::format(
            "{},{}", cell_under((number_of(value["cx"]) + 0.5) * placing.grid + placing.offset.x, placing.cell.width),
            cell_under((number_of(value["cy"]) + 0.5) * placing.grid + placing.offset.y, placing.cell.height));
    }
    // A tile, as its box in its tileset.
    return fmt::format("{} {} {} {}", number_of(value["x"]), number_of(value["y"]), number_of(value["w"]),
                       number_of(value["h"]));
}

void read_bounds_and_default(const JsonField& definition, FieldDeclaration& field) {
    const bool numeric = field.type == FieldType::integer || field.type == FieldType::number;
    if (numeric && definition["min"]) field.min = Fixed::nearest(number_of(definition["min"]));
    if (numeric && definition["max"]) field.max = Fixed::nearest(number_of(definition["max"]));
    const std::vector<JsonField> given = definition["defaultOverride"]["params"].items(most_source_entries);
    if (given.empty() || field.list) return;
    field.default_value = field.type == FieldType::color && given[0].is(JsonKind::number)
                              ? fmt::format("#{:06x}", whole_of(given[0], 0, 0xffffff))
                              : spelling_of(given[0]);
}

}  // namespace

SourceEntity read_ldtk_entity_kind(const JsonField& definition, const LdtkDefinitions& definitions) {
    const std::string name = text_of(definition["identifier"].required());
    std::string words = name;
    for (const JsonField& tag : definition["tags"].items(most_source_entries)) words += ' ' + text_of(tag);
    const bool area =
        flag_of(definition["hollow"]) || (flag_of(definition["resizableX"]) && flag_of(definition["resizableY"]));
    SourceEntity kind{
        {.id = name, .entity_class = guess_entity_class(words, area ? EntityClass::marker : EntityClass::prop)},
        {},
        definitions.picture(definition["tileRect"])};
    kind.entity.color = parse_color(text_of(definition["color"])).value_or(kind.entity.color);
    for (const JsonField& field : definition["fieldDefs"].items(most_source_entries)) {
        kind.fields.push_back(ldtk_declaration(text_of(field["identifier"]), text_of(field["__type"]), definitions));
        read_bounds_and_default(field, kind.fields.back());
    }
    return kind;
}

SourceField read_ldtk_field(const JsonField& instance, const LdtkDefinitions& definitions, LdtkPlacing placing) {
    SourceField field{ldtk_declaration(text_of(instance["__identifier"]), text_of(instance["__type"]), definitions)};
    const JsonField value = instance["__value"];
    for (const JsonField& item : value.is(JsonKind::array) ? value.items(most_source_entries) : std::vector{value}) {
        if (item) field.items.push_back(ldtk_item(item, placing));
        field.has_null = field.has_null || !item;
    }
    return field;
}

SourceObject read_ldtk_entity(const SourceDocument& document, const JsonField& instance,
                              const LdtkDefinitions& definitions, LdtkPlacing placing) {
    const auto pair_of = [&](const char* key) {
        const std::vector<JsonField> both = instance[key].items(2);
        return both.size() == 2 ? Vec2{number_of(both[0]), number_of(both[1])} : Vec2{};
    };
    SourceObject object{.id = text_of(instance["iid"]), .stand_in = "entity", .location = document.place(instance)};
    if (const std::string name = text_of(instance["__identifier"].required()); !name.empty()) object.classes = {name};
    const Vec2 size{number_of(instance["width"]), number_of(instance["height"])};
    const Vec2 at = pair_of("px");
    const Vec2 pivot = pair_of("__pivot");
    const Vec2 middle{at.x + placing.offset.x + (0.5 - pivot.x) * size.x,
                      at.y + placing.offset.y + (0.5 - pivot.y) * size.y};
    object.cell = {cell_under(middle.x, placing.cell.width), cell_under(middle.y, placing.cell.height)};
    object.area = cells_under(middle.x, middle.y, size.x, size.y, placing.cell);
    for (const JsonField& field : instance["fieldInstances"].items(most_source_entries))
        object.fields.push_back(read_ldtk_field(field, definitions, placing));
    return object;
}

}  // namespace tile2d
