#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <set>
#include <tile2d/content/fields.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>
#include <utility>

#include "content/text/words.hpp"

namespace tile2d {
namespace {

constexpr std::array<std::string_view, 4> direction_names{"north", "east", "south", "west"};

std::vector<std::string> split_field_items(const FieldDeclaration& field, std::string_view typed) {
    if (!field.list) return {std::string(typed)};
    if (trimmed(typed).empty()) return {};
    const char joint = field.type == FieldType::cell ? ';' : ',';
    std::vector<std::string> items(1);
    for (std::size_t i = 0; i < typed.size(); ++i) {
        if (typed[i] == '\\' && i + 1 < typed.size() && (typed[i + 1] == joint || typed[i + 1] == '\\')) {
            items.back() += typed[++i];
        } else if (typed[i] == joint) {
            items.emplace_back();
        } else {
            items.back() += typed[i];
        }
    }
    for (std::string& item : items) item = std::string(trimmed(item));
    return items;
}

std::optional<double> read_field_number(std::string_view text) {
    if (const auto json = nlohmann::json::parse(text, nullptr, false); json.is_number()) return json.get<double>();
    const auto plain = parse_fixed(text);
    return plain ? std::optional(plain->to_double()) : std::nullopt;
}

std::optional<Point> read_field_cell(std::string_view text) {
    const std::vector<std::string> parts = split_at_commas(text);
    if (parts.size() != 2) return std::nullopt;
    const auto x = parse_integer(parts[0]);
    const auto y = parse_integer(parts[1]);
    const auto near = [](std::int64_t value) { return value >= -limits::region_side && value <= limits::region_side; };
    if (!x || !y || !near(*x) || !near(*y)) return std::nullopt;
    return Point{static_cast<int>(*x), static_cast<int>(*y)};
}

std::optional<FieldItem> read_field_item(FieldType type, const std::string& text) {
    constexpr std::array<std::string_view, 6> truths{"0", "1", "false", "true", "no", "yes"};
    const auto item = [](const auto& value) { return value ? std::optional<FieldItem>(*value) : std::nullopt; };
    switch (type) {
        case FieldType::integer:
            return item(parse_integer(text));
        case FieldType::number:
            return item(read_field_number(text));
        case FieldType::color:
            return item(parse_color(text));
        case FieldType::cell:
            return item(read_field_cell(text));
        case FieldType::reference:
            return PointReference{text};
        case FieldType::boolean:
            if (const int index = index_among(text, truths); index >= 0) return index % 2 == 1;
            return std::nullopt;
        case FieldType::direction:
            if (const int index = index_among(text, direction_names); index >= 0) return static_cast<Side>(index);
            return std::nullopt;
        default:
            return text;
    }
}

struct FieldItemText {
    std::string operator()(std::int64_t number) const { return std::to_string(number); }
    std::string operator()(double number) const { return fmt::format("{}", number); }
    std::string operator()(bool truth) const { return truth ? "true" : "false"; }
    std::string operator()(const std::string& text) const { return text; }
    std::string operator()(Color color) const { return to_hex(color); }
    std::string operator()(Side side) const { return std::string(direction_name(side)); }
    std::string operator()(Point cell) const { return fmt::format("{},{}", cell.x, cell.y); }
    std::string operator()(const PointReference& reference) const { return reference.name; }
};

void pose_items(std::vector<FieldItem>& items, Size size, Pose pose, Point shift) {
    for (FieldItem& item : items) {
        if (Side* side = std::get_if<Side>(&item)) *side = posed(*side, pose);
        if (Point* cell = std::get_if<Point>(&item)) *cell = posed(*cell, size, pose) + shift;
    }
}

/// `edit(items)` changes each `ref` field of the point.
template <class Edit>
void edit_references(SpawnPoint& point, const Catalog& catalog, Edit edit) {
    for (auto entry = point.fields.begin(); entry != point.fields.end();) {
        const FieldDeclaration* field = find_field(catalog, entry->first, point);
        auto items =
            field != nullptr && field->type == FieldType::reference ? read_field(*field, entry->second) : std::nullopt;
        if (items) {
            const std::vector<FieldItem> before = *items;
            edit(*items);
            if (*items != before) entry->second = write_field(*field, *items);
            if (items->empty() && !before.empty()) {
                entry = point.fields.erase(entry);
                continue;
            }
        }
        ++entry;
    }
}

}  // namespace

std::string_view direction_name(Side side) { return direction_names[static_cast<int>(side)]; }

const FieldDeclaration* find_field(const Catalog& catalog, std::string_view name, std::string_view entity) {
    const FieldDeclaration* for_all = nullptr;
    for (const FieldDeclaration& field : catalog.fields) {
        if (field.name != name) continue;
        if (std::ranges::count(field.entities, entity) > 0) return &field;
        if (field.entities.empty() && for_all == nullptr) for_all = &field;
    }
    return for_all;
}

const FieldDeclaration* find_field(const Catalog& catalog, std::string_view name, const SpawnPoint& point) {
    for (const SpawnEntry& entry : point.table) {
        if (const FieldDeclaration* field = find_field(catalog, name, entry.id)) return field;
    }
    return point.table.empty() ? find_field(catalog, name, "") : nullptr;
}

std::vector<const FieldDeclaration*> declared_fields(const Catalog& catalog, const SpawnPoint& point) {
    std::vector<const FieldDeclaration*> fields;
    for (const FieldDeclaration& field : catalog.fields) {
        if (find_field(catalog, field.name, point) == &field) fields.push_back(&field);
    }
    return fields;
}

std::optional<std::vector<FieldItem>> read_field(const FieldDeclaration& field, std::string_view typed) {
    std::vector<FieldItem> items;
    for (const std::string& text : split_field_items(field, typed)) {
        auto item = read_field_item(field.type, text);
        if (!item) return std::nullopt;
        items.push_back(std::move(*item));
    }
    return items;
}

std::string write_field(const FieldDeclaration& field, std::span<const FieldItem> items) {
    const char joint = field.type == FieldType::cell ? ';' : ',';
    std::string typed;
    for (const FieldItem& item : items) {
        if (&item != items.data()) typed += joint;
        for (const char c : std::visit(FieldItemText{}, item)) {
            if (field.list && (c == joint || c == '\\')) typed += '\\';
            typed += c;
        }
    }
    return typed;
}

std::vector<FieldValue> fields_of(const Catalog& catalog, std::string_view entity, const Room& room, int point,
                                  Pose pose, Point origin) {
    Properties typed = point < 0 ? Properties{} : room.spawns[point].fields;
    for (const FieldDeclaration& field : catalog.fields) {
        if (field.default_value && find_field(catalog, field.name, entity) == &field)
            typed.try_emplace(field.name, *field.default_value);
    }
    std::vector<FieldValue> values;
    const FieldDeclaration plain;
    for (const auto& [name, text] : typed) {
        const FieldDeclaration* declared = find_field(catalog, name, entity);
        // It is there for another entity of the point's table.
        if (declared == nullptr && find_field(catalog, name, room.spawns[point]) != nullptr) continue;
        const FieldDeclaration& field = declared != nullptr ? *declared : plain;
        auto items = read_field(field, text);
        if (!items) continue;
        pose_items(*items, room.tiles.size(), pose, origin);
        for (FieldItem& item : *items) {
            auto* const reference = std::get_if<PointReference>(&item);
            if (reference == nullptr || reference->name.empty()) continue;
            const auto target = std::ranges::find(room.spawns, reference->name, &SpawnPoint::name);
            if (target != room.spawns.end()) reference->point = static_cast<int>(target - room.spawns.begin());
        }
        values.push_back({name, field.type, field.list, std::move(*items)});
    }
    return values;
}

void pose_fields(SpawnPoint& point, const Catalog& catalog, Size size, Pose pose, Point shift) {
    for (const FieldDeclaration* field : declared_fields(catalog, point)) {
        const auto own = point.fields.find(field->name);
        if (own == point.fields.end() && (!field->default_value || field->type != FieldType::direction)) continue;
        const auto before = read_field(*field, own != point.fields.end() ? own->second : *field->default_value);
        if (!before) continue;
        std::vector<FieldItem> items = *before;
        pose_items(items, size, pose, shift);
        if (items != *before) point.fields[field->name] = write_field(*field, items);
    }
}

std::vector<NamedReference> references_of(const SpawnPoint& point, const Catalog& catalog) {
    std::vector<NamedReference> references;
    for (const auto& [name, text] : point.fields) {
        const FieldDeclaration* field = find_field(catalog, name, point);
        if (field == nullptr || field->type != FieldType::reference) continue;
        for (const FieldItem& item : read_field(*field, text).value_or(std::vector<FieldItem>{})) {
            references.push_back({name, std::get<PointReference>(item).name});
        }
    }
    return references;
}

void retarget_references(std::span<SpawnPoint> points, const Catalog& catalog, std::string_view from,
                         std::string_view to) {
    const FieldItem old = PointReference{std::string(from)};
    for (SpawnPoint& point : points) {
        edit_references(point, catalog, [&](std::vector<FieldItem>& items) {
            if (to.empty()) std::erase(items, old);
            std::ranges::replace(items, old, FieldItem{PointReference{std::string(to)}});
        });
    }
}

std::string free_point_name(std::span<const SpawnPoint> points, std::string_view wanted) {
    const std::string_view stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    std::string name(wanted);
    for (int number = 2; std::ranges::count(points, name, &SpawnPoint::name) > 0; ++number)
        name = fmt::format("{}{}", stem, number);
    return name;
}

void rename_copies(std::span<SpawnPoint> copies, std::span<const SpawnPoint> others, const Catalog& catalog) {
    for (SpawnPoint& copy : copies) {
        if (copy.name.empty() || std::ranges::count(others, copy.name, &SpawnPoint::name) == 0) continue;
        std::vector<SpawnPoint> all(others.begin(), others.end());
        all.insert(all.end(), copies.begin(), copies.end());
        const std::string old = std::exchange(copy.name, free_point_name(all, copy.name));
        retarget_references(copies, catalog, old, copy.name);
    }
}

}  // namespace tile2d
