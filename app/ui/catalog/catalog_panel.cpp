#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "model/workspace/refactoring.hpp"
#include "model/workspace/search.hpp"
#include "ui/catalog/entity_form.hpp"
#include "ui/forms/document_prompts.hpp"
#include "ui/forms/entity_pictures.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/forms/list_items.hpp"
#include "ui/forms/wording.hpp"
#include "ui/shell/editor.hpp"
#include "ui/shell/features.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

std::string entity_summary(const Entity& entity) {
    const std::string grade = entity.entity_class == EntityClass::monster ? "danger " + to_string(entity.danger)
                              : entity.entity_class == EntityClass::loot  ? fmt::format("tier {} loot", entity.tier)
                                                                          : std::string(to_string(entity.entity_class));
    return entity.depth == DepthRange{} ? grade : grade + " · " + depth_words(entity.depth);
}

class CatalogPanel final : public Panel {
public:
    explicit CatalogPanel(Editor& editor)
        : Panel({"catalog", "Catalog", icon::catalog}),
          editor_(editor),
          workspace_(editor.workspace()),
          pictures_(editor),
          form_(editor) {}

    void draw() override {
        const CatalogFile& file = workspace_.catalog();
        focus_document(workspace_, file.path);
        if (!file.parsed) return broken_file_note(file.path, file.diagnostics);
        if (file.value.entities.empty()) {
            const char* hint = "The catalog lists the monsters, props and loot that spawn points draw from.";
            if (widgets::empty_state(icon::catalog, "No entities yet", hint, "New Entity")) ask_for_entity({});
            return;
        }
        follow_selection(file);
        draw_toolbar(file.value.entities[chosen_]);

        const ImVec2 space = ImGui::GetContentRegionAvail();
        const bool wide = space.x > px(500);
        const ImVec2 list_size =
            wide ? ImVec2{std::min(space.x * 0.45F, px(340)), 0} : ImVec2{0, std::max(space.y * 0.36F, px(60))};
        if (ImGui::BeginChild("list", list_size)) draw_list(file.value);
        ImGui::EndChild();
        wide ? ImGui::SameLine(0, px(12)) : ImGui::Separator();
        if (ImGui::BeginChild("form")) form_.draw(chosen_);
        ImGui::EndChild();
    }

private:
    // By position rather than by id, so that the entity stays chosen through a rename and its undoing.
    void follow_selection(const CatalogFile& file) {
        const std::vector<Entity>& entities = file.value.entities;
        const Selection& selection = workspace_.selection();
        const std::size_t before = chosen_;
        if (std::exchange(followed_id_, selection.entity) != selection.entity) {
            const auto found = std::ranges::find(entities, selection.entity, &Entity::id);
            if (found != entities.end()) chosen_ = found - entities.begin();
        }
        if (std::exchange(followed_reveal_, selection.reveal.serial) != selection.reveal.serial &&
            selection.reveal.path == file.path) {
            for (std::size_t index = 0; index < entities.size(); ++index) {
                if (entity_line(file, index) == selection.reveal.location.line) chosen_ = index;
            }
        }
        chosen_ = std::min(chosen_, entities.size() - 1);
        scroll_wanted_ |= chosen_ != before;
    }

    void draw_toolbar(const Entity& chosen) {
        const float buttons = 3 * (ImGui::GetFrameHeight() + px(2));
        widgets::search_box("##entity_search", query_, "Search",
                            std::max(ImGui::GetContentRegionAvail().x - buttons, px(40)));
        entered_ = search_entered();
        ImGui::SameLine(0, px(2));
        if (widgets::icon_button(icon::add, "New Entity")) ask_for_entity(blank_entity(chosen.entity_class));
        ImGui::SameLine(0, px(2));
        if (widgets::icon_button(icon::duplicate, "Duplicate Entity")) ask_for_entity(chosen);
        ImGui::SameLine(0, px(2));
        if (widgets::icon_button(icon::trash, "Delete Entity")) ask_to_remove(chosen.id);
    }

    static Entity blank_entity(EntityClass entity_class) {
        return {.entity_class = entity_class, .danger = Fixed::whole(entity_class == EntityClass::monster ? 1 : 0)};
    }

    void ask_for_entity(const Entity& model) {
        const auto add = [this, model](const std::string& id) {
            Entity entity = model;
            entity.id = entity.name = id;
            if (add_entity(workspace_, std::move(entity)).empty()) return;
            workspace_.selection().entity = id;
            query_.clear();
        };
        ask_for_name(editor_, {.title = model.id.empty() ? "New entity" : "Duplicate " + model.id,
                               .text = "Its id is how rooms and the game know it.",
                               .name = unused_id(workspace_, model.id.empty() ? "entity" : model.id),
                               .button = "Add",
                               .objection = [this](const std::string& id) { return id_objection(workspace_, {}, id); },
                               .chosen = add});
    }

    void ask_to_remove(const std::string& id) {
        const auto remove = [this, id] {
            Catalog catalog = workspace_.catalog().value;
            std::erase_if(catalog.entities, [&](const Entity& entity) { return entity.id == id; });
            workspace_.set_catalog(catalog, "Delete " + id);
        };
        const std::size_t users = entity_users(workspace_, id).size();
        if (users == 0) return remove();
        editor_.ask(
            {.title = fmt::format("Delete {}?", id),
             .text = fmt::format("It is used in {}. Each use becomes a problem to mend.", counted(users, "file")),
             .choices = {{"Cancel", Choice::Role::cancel}, {"Delete", Choice::Role::danger, remove}}});
    }

    void draw_list(const Catalog& catalog) {
        const Query query(query_);
        std::vector<std::size_t> listed;
        for (std::size_t index = 0; index < catalog.entities.size(); ++index) {
            const Entity& entity = catalog.entities[index];
            if (query.empty() ||
                query.matches(fmt::format("{} {} {}", entity.id, entity.name, to_string(entity.entity_class)))) {
                listed.push_back(index);
            }
        }
        if (entered_ && listed.size() == 1) {
            chosen_ = listed.front();
            workspace_.selection().entity = catalog.entities[chosen_].id;
        }
        const float height = px(32);
        if (std::exchange(scroll_wanted_, false)) {
            scroll_to_row(static_cast<int>(std::ranges::find(listed, chosen_) - listed.begin()), height);
        }
        if (listed.empty()) widgets::text("No entity matches.", Tone::muted);
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(listed.size()), height);
        while (clipper.Step()) {
            for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
                draw_entity(catalog.entities[listed[row]], listed[row], height);
            }
        }
    }

    void draw_entity(const Entity& entity, std::size_t index, float height) {
        ImGui::PushID(static_cast<int>(index));
        if (list_item(index == chosen_, {std::max(ImGui::GetContentRegionAvail().x, 1.0F), height})) {
            chosen_ = index;
            workspace_.selection().entity = entity.id;
        }
        ImGui::PopID();
        landmark("catalog " + entity.id);
        const ImVec2 min = ImGui::GetItemRectMin();
        const ImVec2 max = ImGui::GetItemRectMax();
        pictures_.draw(entity, {min.x + px(2), min.y + px(2)}, height - px(4));
        const float left = min.x + height + px(4);
        const float top = (min.y + max.y - ImGui::GetTextLineHeight()) / 2;
        put_text({left, top}, max.x - left, entity.id, Tone::text);
        const float used = left + widgets::text_width(entity.id) + px(8);
        const FontScope font(Font::small);
        const std::string summary = entity_summary(entity);
        const float start = std::max(used, max.x - widgets::text_width(summary) - px(6));
        put_text({start, top + px(1)}, max.x - start, summary, Tone::muted);
    }

    Editor& editor_;
    Workspace& workspace_;
    EntityPictures pictures_;
    EntityForm form_;
    bool entered_ = false;
    std::string query_;
    std::size_t chosen_ = 0;
    std::string followed_id_;
    std::uint64_t followed_reveal_ = 0;
    bool scroll_wanted_ = false;
};

}  // namespace

void add_catalog_panel(Editor& editor) { editor.add_panel<CatalogPanel>(editor); }

}  // namespace tile2d::editor
