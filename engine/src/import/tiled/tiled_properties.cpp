#include "import/tiled/tiled_properties.hpp"

#include <algorithm>
#include <tile2d/core/text.hpp>

namespace tile2d {
namespace {

/// Of one object or class. Classes that hold classes could else double them at each step.
constexpr int most_tiled_properties = 1000;

std::vector<std::string> parts_between(std::string_view text, const char* gaps) {
    std::vector<std::string> parts;
    for (std::size_t at = text.find_first_not_of(gaps);
         at != std::string_view::npos && std::ssize(parts) < most_source_entries;) {
        const std::size_t end = text.find_first_of(gaps, at);
        parts.emplace_back(text.substr(at, end - at));
        at = text.find_first_not_of(gaps, end);
    }
    return parts;
}

FieldType type_of_property(const std::string& type, const JsonField& value) {
    if (type == "int") return FieldType::integer;
    if (type == "object") return FieldType::reference;
    if (type == "color") return FieldType::color;
    if (type == "float" || (type.empty() && value.is(JsonKind::number))) return FieldType::number;
    return type == "bool" || value.is(JsonKind::boolean) ? FieldType::boolean : FieldType::text;
}

SourceField& field_named(TiledFields& fields, const std::string& name) {
    const auto found = std::ranges::find(fields, name, [](const SourceField& it) { return it.declaration.name; });
    return found != fields.end() ? *found : fields.emplace_back(SourceField{{name}});
}

bool has_room_for(const TiledFields& fields, const JsonField& property) {
    if (std::ssize(fields) < most_tiled_properties) return true;
    property.error("too-many",
                   "there are more properties here than the limit of " + std::to_string(most_tiled_properties));
    return false;
}

std::string property_type_of(const JsonField& property) {
    return text_of(property[property["propertytype"] ? "propertytype" : "propertyType"]);
}

}  // namespace

std::vector<double> numbers_of(const JsonField& field) {
    std::vector<double> numbers;
    if (field.is(JsonKind::string)) {
        for (const std::string& part : parts_between(text_of(field), ", "))
            numbers.push_back(std::clamp(parse_real(part).value_or(-1), -1e9, 1e9));
        return numbers;
    }
    for (const JsonField& item : field.items(most_source_entries)) {
        const bool point = item.is(JsonKind::object);
        numbers.push_back(number_of(point ? item["x"] : item));
        if (point) numbers.push_back(number_of(item["y"]));
    }
    return numbers;
}

std::string class_of(const JsonField& owner) { return text_of(owner[owner["class"] ? "class" : "type"]); }

const SourceField* find_property(const TiledFields& fields, std::string_view name) {
    const auto found = std::ranges::find_if(
        fields, [&](const SourceField& field) { return equal_folded(field.declaration.name, name); });
    return found == fields.end() ? nullptr : &*found;
}

void inherit(TiledFields& own, const TiledFields& inherited) {
    for (const SourceField& field : inherited) {
        if (find_property(own, field.declaration.name) == nullptr) own.push_back(field);
    }
}

Properties as_properties(const TiledFields& fields) {
    Properties properties;
    for (const SourceField& field : fields) {
        std::string& text = properties[field.declaration.name];
        for (const std::string& item : field.items) text += (text.empty() ? "" : ",") + item;
    }
    return properties;
}

void TiledClasses::read(const JsonField& types) {
    std::map<std::string, JsonField> waiting;
    for (const JsonField& type : types.items(most_tiled_properties)) {
        if (text_of(type["type"]) == "class") {
            waiting.emplace(text_of(type["name"]), type);
            continue;
        }
        Enum read{{}, flag_of(type["valuesAsFlags"]), text_of(type["storageType"]) == "int"};
        for (const JsonField& value : type["values"].items(most_tiled_properties))
            read.values.push_back(text_of(value));
        if (!read.values.empty()) enums_[text_of(type["name"])] = std::move(read);
    }
    // A class may hold one that comes later in the file, so those are read first.
    const auto define = [&](const auto& self, const std::string& name) -> void {
        const auto type = waiting.extract(name);
        if (type.empty()) return;
        TiledFields fields;
        for (const JsonField& member : type.mapped()["members"].items(most_tiled_properties)) {
            self(self, property_type_of(member));
            add_property(fields, text_of(member["name"]), member);
        }
        classes_[name] = std::move(fields);
    };
    while (!waiting.empty()) define(define, std::string(waiting.begin()->first));
}

TiledFields TiledClasses::defaults_of(const std::string& name) const {
    const auto found = classes_.find(name);
    return found == classes_.end() ? TiledFields{} : found->second;
}

TiledFields TiledClasses::properties_of(const JsonField& owner) const {
    TiledFields fields;
    const JsonField list = owner["properties"];
    // Before Tiled 1.2 they were the members of an object.
    if (list.is(JsonKind::object)) {
        add_members(fields, "", list);
    } else {
        for (const JsonField& property : list.items(most_tiled_properties))
            add_property(fields, text_of(property["name"]), property);
    }
    std::erase_if(fields, [](const SourceField& field) { return is_reserved_key(field.declaration.name); });
    return fields;
}

void TiledClasses::add_property(TiledFields& fields, const std::string& name, const JsonField& property) const {
    const std::string type = text_of(property["type"]);
    const std::string custom = property_type_of(property);
    const JsonField value = property["value"];
    if (!has_room_for(fields, property)) return;
    if (type == "class" || value.is(JsonKind::object)) {
        for (SourceField member : defaults_of(custom)) {
            member.declaration.name.insert(0, name + '.');
            field_named(fields, member.declaration.name) = member;
        }
        if (value.is(JsonKind::object)) add_members(fields, name + '.', value);
        for (const JsonField& member : property["properties"].items(most_tiled_properties))
            add_property(fields, name + '.' + text_of(member["name"]), member);
        return;
    }
    SourceField& field = field_named(fields, name);
    field.declaration.type = type_of_property(type, value);
    if (const auto known = enums_.find(custom); known != enums_.end())
        field.declaration = {
            .name = name, .type = FieldType::choice, .list = known->second.flags, .values = known->second.values};
    assign(field, spelling_of(value));
}

void TiledClasses::add_members(TiledFields& fields, const std::string& prefix, const JsonField& value) const {
    for (const JsonField& member : value.members(most_tiled_properties)) {
        const std::string name = prefix + std::string(member.key());
        if (!has_room_for(fields, member)) return;
        if (member.is(JsonKind::object)) {
            add_members(fields, name + '.', member);
            continue;
        }
        SourceField& field = field_named(fields, name);
        if (field.declaration.type == FieldType::text) field.declaration.type = type_of_property("", member);
        assign(field, spelling_of(member));
    }
}

void TiledClasses::assign(SourceField& field, std::string text) const {
    const FieldDeclaration& declared = field.declaration;
    field.items.clear();
    if (declared.type == FieldType::choice) {
        const bool numbered = std::ranges::any_of(
            enums_, [&](const auto& known) { return known.second.numbered && known.second.values == declared.values; });
        const auto number = numbered ? parse_integer(text) : std::nullopt;
        for (std::int64_t i = 0; number && i < std::ssize(declared.values); ++i) {
            if (declared.list ? i < 63 && (*number >> i & 1) != 0 : *number == i)
                field.items.push_back(declared.values[i]);
        }
        if (!number) field.items = parts_between(text, declared.list ? "," : "");
        return;
    }
    // Tiled writes a colour's alpha first.
    if (declared.type == FieldType::color && text.size() == 9 && equal_folded(text.substr(0, 3), "#ff"))
        text.erase(1, 2);
    const bool unset = declared.type == FieldType::reference ? text.empty() || text == "0"
                                                             : declared.type != FieldType::text && text.empty();
    if (!unset) field.items.push_back(std::move(text));
}

}  // namespace tile2d
