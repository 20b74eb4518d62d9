#include "ui/catalog/entity_form.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/limits.hpp>

#include "model/workspace/kind_edits.hpp"
#include "model/workspace/refactoring.hpp"
#include "model/workspace/upgrading.hpp"
#include "ui/catalog/field_declarations.hpp"
#include "ui/forms/document_prompts.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/forms/small_fields.hpp"
#include "ui/forms/wording.hpp"
#include "ui/shell/editor.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {

int entity_line(const CatalogFile& catalog, std::size_t index) {
    return catalog.places.find(fmt::format("/entities/{}", index)).line;
}

EntityForm::EntityForm(Editor& editor) : editor_(editor), workspace_(editor.workspace()) {}

void EntityForm::draw(std::size_t index) {
    const CatalogFile& file = workspace_.catalog();
    if (index >= file.value.entities.size()) return;
    index_ = index;
    entity_ = file.value.entities[index];
    ImGui::PushID(static_cast<int>(index));
    widgets::property("Id", "Renaming changes every room, blueprint and lock that uses it, as one undo step");
    const auto id = input_.draw("##entity_id", entity_.id, [this](const std::string& typed) {
        return id_objection(workspace_, entity_.id, typed);
    });
    widgets::property("Name", "The label that people see");
    if (widgets::input_text("##entity_name", entity_.name, "the id")) {
        if (entity_.name.empty()) entity_.name = entity_.id;
        apply("Change name");
    }
    draw_class();
    draw_balance();
    draw_look();
    widgets::section("For the game");
    if (properties_field(entity_.properties, input_)) apply("Change property");
    draw_field_declarations(editor_, entity_.id, input_);
    for (const Diagnostic& problem : workspace_.diagnostics(file.path)) {
        if (problem.location.line == entity_line(file, index)) problem_banner(problem);
    }
    draw_users();
    ImGui::PopID();
    if (id) rename_entity(workspace_, entity_.id, *id);
}

void EntityForm::apply(const char* label) {
    Catalog catalog = workspace_.catalog().value;
    catalog.entities.at(index_) = entity_;
    workspace_.set_catalog(catalog, field_edit(label));
}

void EntityForm::draw_class() {
    const auto default_danger = [this] { return Fixed::whole(entity_.entity_class == EntityClass::monster ? 1 : 0); };
    int chosen = static_cast<int>(entity_.entity_class);
    widgets::property("Class");
    const float width = ImGui::GetContentRegionAvail().x;
    if (needs_upgrade(workspace_)
            ? !widgets::segmented("##entity_class", chosen, {"Monster", "Prop", "Loot"}, width)
            : !widgets::segmented("##entity_class", chosen, {"Monster", "Prop", "Loot", "Marker"}, width))
        return;
    const bool had_default = entity_.danger == default_danger();
    entity_.entity_class = static_cast<EntityClass>(chosen);
    if (had_default) entity_.danger = default_danger();
    apply("Change class");
}

void EntityForm::draw_balance() {
    widgets::property("Depth", "The floors on which it appears");
    if (depth_field("##entity_depth", entity_.depth)) apply("Change depth range");
    widgets::property("Danger", "What one costs of the floor's danger budget");
    if (fixed_field("##entity_danger", entity_.danger, Fixed::whole(limits::danger), 0.05F)) apply("Change danger");
    if (entity_.entity_class != EntityClass::loot) return;
    widgets::property("Tier", "Its grade. The depth curve says up to which tier floor loot goes.");
    if (int_field("##entity_tier", entity_.tier, 0, limits::tier)) apply("Change tier");
    widgets::property("Weight", "How often it is laid as floor loot; 0 is never");
    if (int_field("##entity_weight", entity_.weight, 0, limits::weight, "never")) apply("Change weight");
}

void EntityForm::draw_look() {
    widgets::section("Look and body");
    widgets::property("Sprite", "A PNG file in the sprite folder. Without one, colour and radius stand in.");
    if (sprite_field_.draw("##entity_sprite", entity_.sprite)) apply("Change sprite");
    widgets::property("Colour");
    if (color_field("##entity_color", entity_.color)) apply("Change colour");
    widgets::property("Radius", "In tiles");
    if (fixed_field("##entity_radius", entity_.radius, Fixed::whole(limits::entity_radius), 0.01F))
        apply("Change radius");
    widgets::property("Blocks");
    if (check_field("Bars its tile", entity_.blocks)) apply("Change blocks");
    if (needs_upgrade(workspace_)) return;
    widgets::property("Stands on", "Ground is a cell with a wall or a platform below it");
    const auto footings = [this] {
        std::vector<std::string> names{"floor", "wall", "ground", "any"};
        for (const TileKind& kind : workspace_.manifest().value.tiles) names.push_back(kind.name);
        return names;
    };
    if (names_field("##entity_on", entity_.on, footings, "floor")) apply("Change footing");
}

void EntityForm::draw_users() {
    if (const std::pair wanted(workspace_.revision(), entity_.id); wanted != users_for_ && !workspace_.in_gesture()) {
        users_for_ = wanted;
        users_ = entity_users(workspace_, entity_.id);
    }
    widgets::section(users_.empty() ? "Not used in any file" : "Used in " + counted(users_.size(), "file"));
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(users_.size()));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            if (widgets::selectable(users_[row])) show_document(editor_, users_[row]);
        }
    }
}

}  // namespace tile2d::editor
