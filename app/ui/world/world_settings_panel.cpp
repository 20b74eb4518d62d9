#include "ui/world/world_settings_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/render/sprite_library.hpp>

#include "model/world/world_edits.hpp"
#include "model/world/world_view.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/forms/small_fields.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/widgets.hpp"
#include "ui/world/layer_form.hpp"
#include "ui/world/world_panel.hpp"

namespace tile2d::editor {
namespace {

enum WorldPage : std::uint8_t { layers_page, tiles_page, sky_page };

void draw_sky_form(WorldForm& form) {
    World& world = form.world;
    form.paint("Sky", "Drawn above the surface", world.sky);
    form.flood("Sea", "Fills the valleys of the surface", world.sea,
               world.layers.empty() ? 0 : world.layers.front().top);
    form.show_problems("/sea", {"tile"});
}

}  // namespace

WorldSettingsPanel::WorldSettingsPanel(Editor& editor, WorldView& view)
    : Panel({.id = "world_settings", .title = "World Settings", .icon = icon::sliders}), editor_(editor), view_(view) {}

void WorldSettingsPanel::draw() {
    const WorldFile* file = world_file(editor_.workspace());
    if (file == nullptr) return offer_world(editor_);
    focus_document(editor_.workspace(), file->path);
    if (!file->parsed) return broken_file_note(file->path, file->diagnostics);

    WorldForm form(editor_, *file, names_);
    if (!editor_.workspace().paths(DocumentKind::look).empty()) {
        widgets::property("Look", "Its rules dress the world");
        if (name_field(
                "##world_look", form.world.look, [this] { return file_stems(editor_.workspace(), DocumentKind::look); },
                "none"))
            form.changed("Change look");
    }
    widgets::segmented("##page", page_, {"Layers", "Tile types", "Sky"}, ImGui::GetContentRegionAvail().x);
    ImGui::PushID(page_);
    if (page_ == layers_page) draw_layer_list(form);
    ImGui::BeginChild("##form");
    if (page_ == layers_page && !form.world.layers.empty()) draw_layer_form(form, view_);
    if (page_ == tiles_page) draw_tile_types(form);
    if (page_ == sky_page) draw_sky_form(form);
    ImGui::EndChild();
    ImGui::PopID();
    form.apply();
}

void WorldSettingsPanel::draw_layer_list(WorldForm& form) {
    World& world = form.world;
    const auto count = [&world] { return static_cast<int>(world.layers.size()); };
    view_.layer = std::clamp(view_.layer, 0, std::max(count() - 1, 0));
    std::vector<std::string> names;
    names.reserve(world.layers.size());
    for (const WorldLayer& layer : world.layers) names.push_back(fmt::format("{}  ·  from {}", layer.name, layer.top));
    if (names.empty()) names.emplace_back("No layers");
    ImGui::SetNextItemWidth(-2 * (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x));
    if (widgets::combo("##layer", view_.layer, names) && count() > 0) view_.show_layer(world, view_.layer);
    ImGui::SameLine();
    ImGui::BeginDisabled(count() >= world_limits::layers);
    if (widgets::icon_button(icon::add, "Add a layer below")) {
        view_.layer = add_layer(world, view_.layer);
        view_.show_layer(world, view_.layer);
        form.changed("Add layer");
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
    ImGui::BeginDisabled(count() == 0);
    if (widgets::icon_button(icon::trash, "Remove this layer")) {
        world.layers.erase(world.layers.begin() + view_.layer);
        view_.layer = std::max(view_.layer - 1, 0);
        form.changed("Remove layer");
    }
    ImGui::EndDisabled();
    ImGui::Separator();
}

void WorldSettingsPanel::draw_tile_types(WorldForm& form) {
    std::vector<TileType>& tiles = form.world.tiles;
    const bool added = form.list_heading("Tile types", "Add tile type", tiles.size(), world_limits::tile_types);
    if (added) add_tile_type(form.world);
    int removed = -1;
    for (int index = 0; index < std::ssize(tiles); ++index) {
        ImGui::PushID(index);
        const bool fresh = added && index + 1 == std::ssize(tiles);
        const WorldForm::Card card =
            form.card(tiles[index].name, tiles[index].solid ? "" : "not solid", tiles[index].color, fresh);
        if (card.removed) removed = index;
        form.show_problems(fmt::format("/tiles/{}", index), {"name", "sprite"});
        if (card.open) draw_tile_type(form, index);
        WorldForm::end_card(card);
        ImGui::PopID();
    }
    if (removed < 0) return;
    const std::string name = tiles[removed].name;
    const std::string user = tile_type_user(editor_.workspace(), name);
    if (!user.empty() && std::ranges::count(tiles, name, &TileType::name) == 1) {
        return editor_.notify(Tone::warning, fmt::format("{} stays, because {} uses it.", name, user));
    }
    tiles.erase(tiles.begin() + removed);
    form.changed("Remove tile type");
}

void WorldSettingsPanel::draw_tile_type(WorldForm& form, int index) {
    Workspace& workspace = editor_.workspace();
    const std::string old_name = form.world.tiles[index].name;
    widgets::property("Name", "Layers and blueprints follow a new name");
    const auto objection = [&](const std::string& name) { return tile_name_objection(form.world, old_name, name); };
    if (const auto name = names_.draw("##name", old_name, objection);
        name && rename_tile_type(workspace, old_name, *name)) {
        // The click that left the field may change something else in this frame.
        form.world = world_file(workspace)->value;
    }
    TileType& tile = form.world.tiles[index];
    form.paint("Colour", "On the map, and wherever it has no sprite", tile.color);
    widgets::property("Solid", "Bars the way, carries structures and takes veins");
    if (check_field("##solid", tile.solid)) form.changed("Change solid");
    widgets::property("Sprite", "An image in the sprite folder; its frames are variants");
    if (sprite_field_.draw("##sprite", tile.sprite)) form.changed("Change sprite");
    ImGui::Spacing();
}

}  // namespace tile2d::editor
