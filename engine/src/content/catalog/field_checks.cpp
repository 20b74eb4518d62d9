#include "content/catalog/field_checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>
#include <tile2d/content/fields.hpp>
#include <tile2d/content/standing.hpp>
#include <tile2d/core/text.hpp>

namespace tile2d {
namespace {

std::string_view expected_of(FieldType type) {
    switch (type) {
        case FieldType::integer:
            return "a whole number";
        case FieldType::number:
            return "a number";
        case FieldType::boolean:
            return "`true` or `false`";
        case FieldType::color:
            return "a colour such as `#ff8000`";
        case FieldType::direction:
            return "`north`, `east`, `south` or `west`";
        default:
            return "a cell such as `3,4`";
    }
}

std::optional<double> number_in(const FieldItem& item) {
    if (const auto* whole = std::get_if<std::int64_t>(&item)) return static_cast<double>(*whole);
    if (const auto* number = std::get_if<double>(&item)) return *number;
    return std::nullopt;
}

Diagnostic* check_field_item(const FieldDeclaration& field, const FieldItem& item, CatalogIndex& catalog,
                             Location where, Reporter& reporter) {
    if (const auto number = number_in(item)) {
        const bool low = field.min && *number < field.min->to_double();
        if (!low && !(field.max && *number > field.max->to_double())) return nullptr;
        return &reporter.error(where, "bad-field",
                               fmt::format("{} must be at {} {}, not {}", ticked(field.name), low ? "least" : "most",
                                           to_string(low ? *field.min : *field.max), *number));
    }
    const auto* text = std::get_if<std::string>(&item);
    if (field.type == FieldType::choice && std::ranges::count(field.values, *text) == 0) {
        const std::vector<std::string_view> values(field.values.begin(), field.values.end());
        Diagnostic& problem =
            reporter.error(where, "bad-field", fmt::format("{} is no value of {}", ticked(*text), ticked(field.name)));
        suggest(problem, *text, nearest_word(*text, values), "use " + one_of(values));
        return &problem;
    }
    if (field.type != FieldType::entity || catalog.find(*text) != nullptr) return nullptr;
    Diagnostic& problem = reporter.error(where, "bad-field",
                                         fmt::format("{} names the unknown id {}", ticked(field.name), ticked(*text)));
    suggest(problem, *text, catalog.nearest(*text), "add it to the catalog");
    return &problem;
}

void check_declaration(const CatalogFile& file, std::size_t index, CatalogIndex& catalog, Reporter& reporter) {
    const FieldDeclaration& field = file.value.fields[index];
    const auto place = [&](std::string_view part) {
        return file.places.find(fmt::format("/fields/{}/{}", index, part));
    };
    const auto fail = [&](std::string_view part, std::string_view why) {
        reporter.error(place(part), "bad-field", fmt::format("the field {} {}", ticked(field.name), why));
    };
    for (const std::string_view own : {"name", "size", "group"}) {
        if (equal_folded(field.name, own)) fail("", "has a name that a spawn line keeps for itself; choose another");
    }
    if (field.type == FieldType::choice && field.values.empty()) fail("type", "has no values; add `values=a,b`");
    if (field.min && field.max && *field.min > *field.max) fail("max", "has a `max` below its `min`; swap them");
    if ((field.min || field.max) && field.type != FieldType::integer && field.type != FieldType::number) {
        fail(field.min ? "min" : "max", "is no number, so it can have no `min` or `max`; remove them");
    }
    for (const std::string& id : field.entities) {
        if (catalog.find(id) != nullptr) continue;
        suggest(reporter.error(place("for"), "unknown-id", fmt::format("unknown id {}", ticked(id))), id,
                catalog.nearest(id), "add it to the catalog");
    }
    if (field.default_value) check_field_value(field, *field.default_value, catalog, place("default"), reporter);
}

}  // namespace

Diagnostic* check_field_value(const FieldDeclaration& field, const std::string& typed, CatalogIndex& catalog,
                              Location where, Reporter& reporter) {
    const auto items = read_field(field, typed);
    if (!items) {
        return &reporter.error(where, "bad-field",
                               fmt::format("{}{} must be {}, not {}", field.list ? "each item of " : "",
                                           ticked(field.name), expected_of(field.type), ticked(typed)));
    }
    for (const FieldItem& item : *items) {
        if (Diagnostic* problem = check_field_item(field, item, catalog, where, reporter)) return problem;
    }
    return nullptr;
}

void check_declarations(const CatalogFile& file, std::span<const std::string_view> tile_names, Reporter& reporter) {
    CatalogIndex catalog(file.value);
    std::set<std::pair<std::string, std::string>> declared;
    for (std::size_t i = 0; i < file.value.fields.size() && !reporter.full(); ++i) {
        const FieldDeclaration& field = file.value.fields[i];
        check_declaration(file, i, catalog, reporter);
        for (const std::string& id : field.entities.empty() ? std::vector<std::string>{""} : field.entities) {
            if (declared.emplace(field.name, id).second) continue;
            reporter.error(file.places.find(fmt::format("/fields/{}", i)), "duplicate-name",
                           fmt::format("the field {} is declared twice{}; keep one", ticked(field.name),
                                       id.empty() ? "" : " for " + ticked(id)));
        }
    }
    std::vector<std::string_view> known{"floor", "wall", "any", "ground"};
    known.insert(known.end(), tile_names.begin(), tile_names.end());
    for (std::size_t i = 0; i < file.value.entities.size() && !reporter.full(); ++i) {
        for (const std::string& word : file.value.entities[i].on) {
            if (std::ranges::any_of(known, [&](std::string_view name) { return equal_folded(name, word); })) continue;
            suggest(reporter.error(file.places.find(fmt::format("/entities/{}/on", i)), "unknown-kind",
                                   fmt::format("nothing to stand on is called {}", ticked(word))),
                    word, nearest_word(word, known), "use `floor`, `wall`, `any`, `ground` or the name of a kind");
        }
    }
}

}  // namespace tile2d
