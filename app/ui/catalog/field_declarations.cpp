#include "ui/catalog/field_declarations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <tile2d/content/fields.hpp>
#include <tile2d/core/text.hpp>

#include "model/workspace/names.hpp"
#include "model/workspace/refactoring.hpp"
#include "model/workspace/workspace.hpp"
#include "ui/forms/document_prompts.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/forms/typed_field.hpp"
#include "ui/forms/upgrade_offer.hpp"
#include "ui/shell/editor.hpp"

namespace tile2d::editor {
namespace {

std::vector<std::string> words_between_commas(const std::string& text) {
    std::vector<std::string> words;
    for (std::size_t at = 0; at <= text.size();) {
        const std::size_t end = std::min(text.find(',', at), text.size());
        if (const std::string_view word = trimmed(std::string_view(text).substr(at, end - at)); !word.empty())
            words.emplace_back(word);
        at = end + 1;
    }
    return words;
}

bool bound_field(const char* label, std::optional<Fixed>& bound, NameInput& input) {
    widgets::property(label);
    const auto number = [](const std::string& typed) { return read_field({.type = FieldType::number}, typed); };
    const auto objection = [&](const std::string& typed) {
        return typed.empty() || (number(typed) && std::abs(std::get<double>(number(typed)->front())) <= 1e9)
                   ? ""
                   : "It has to be a number.";
    };
    const auto typed =
        input.draw(fmt::format("##field_{}", label).c_str(), bound ? to_string(*bound) : "", objection, "no limit");
    if (typed)
        bound =
            typed->empty() ? std::nullopt : std::optional(Fixed::nearest(std::get<double>(number(*typed)->front())));
    return typed.has_value();
}

bool declaration_form(const Workspace& workspace, FieldDeclaration& field, NameInput& input) {
    widgets::property("Type");
    bool changed = enum_field("##field_type", field.type,
                              {"whole number", "number", "yes or no", "text", "colour", "one of a list", "entity",
                               "direction", "cell", "another point"});

    if (changed)
        field = {
            field.name,
            field.type,
            field.list,
            field.entities,
            {},
            {},
            {},
            field.type == FieldType::choice ? std::vector<std::string>{"first", "second"} : std::vector<std::string>{}};
    widgets::property("List", "It holds any number of them");
    changed |= check_field("##field_list", field.list);
    widgets::property("For", "The entities that have it");
    changed |= names_field(
        "##field_entities", field.entities, [&] { return entity_ids(workspace); }, "every entity");
    if (field.type == FieldType::integer || field.type == FieldType::number) {
        changed |= bound_field("Least", field.min, input);
        changed |= bound_field("Most", field.max, input);
    }
    if (field.type == FieldType::choice) {
        widgets::property("Values", "With commas between them");
        const auto objection = [](const std::string& typed) {
            return words_between_commas(typed).empty() ? "It needs at least one." : "";
        };
        if (const auto typed =
                input.draw("##field_values", fmt::format("{}", fmt::join(field.values, ", ")), objection)) {
            field.values = words_between_commas(*typed);
            changed = true;
        }
    }
    if (field.type == FieldType::reference) return changed;
    widgets::property("Default", "What a point has that does not set it");
    if (bool given = field.default_value.has_value(); check_field("##field_has_default", given)) {
        field.default_value = given ? std::optional(first_value(workspace, field)) : std::nullopt;
        changed = true;
    }
    if (!field.default_value) return changed;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    return typed_field(workspace, field, *field.default_value, {}) || changed;
}

void ask_for_field(Editor& editor, const std::string& entity) {
    Workspace& workspace = editor.workspace();
    const auto add = [&workspace, entity](const std::string& name) {
        Catalog catalog = workspace.catalog().value;
        catalog.fields.push_back({.name = name, .type = FieldType::integer, .entities = {entity}});
        workspace.set_catalog(catalog, "Add field " + name);
    };
    ask_for_name(editor,
                 {.title = "New field",
                  .text = fmt::format("Each spawn point of {} can give it a value, which reaches the game.", entity),
                  .name = "amount",
                  .button = "Add",
                  .objection = [&workspace, entity](
                                   const std::string& name) { return field_name_objection(workspace, entity, name); },
                  .chosen = add});
}

}  // namespace

void draw_field_declarations(Editor& editor, const std::string& entity, NameInput& input) {
    Workspace& workspace = editor.workspace();
    const std::vector<FieldDeclaration>& fields = workspace.catalog().value.fields;
    widgets::section("Fields of its spawn points");
    for (int index = 0; index < std::ssize(fields); ++index) {
        FieldDeclaration field = fields[index];
        if (!field.entities.empty() && std::ranges::count(field.entities, entity) == 0) continue;
        ImGui::PushID(index);
        const bool removed = removable_heading(field.name, "Remove This Field");
        widgets::property("Name", "Renaming changes every point that sets it");
        const auto name = input.draw("##field_name", field.name, [&](const std::string& typed) {
            return typed == field.name ? "" : field_name_objection(workspace, entity, typed);
        });
        if (declaration_form(workspace, field, input) || removed) {
            Catalog catalog = workspace.catalog().value;
            catalog.fields[index] = field;
            if (removed) catalog.fields.erase(catalog.fields.begin() + index);
            workspace.set_catalog(catalog, field_edit(removed ? "Remove field" : "Change field"));
        }
        ImGui::PopID();
        if (name) rename_field(workspace, index, *name);
        if (removed) break;
    }
    if (widgets::button("Add Field"))
        with_format_2(editor, "Fields", [&editor, entity] { ask_for_field(editor, entity); });
}

}  // namespace tile2d::editor
