#include "ui/world/world_panel.hpp"

#include <fmt/core.h>

#include <utility>

#include "model/world/world_edits.hpp"
#include "ui/forms/document_prompts.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/forms/fields.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"
#include "ui/world/world_commands.hpp"
#include "ui/world/world_overlay.hpp"

namespace tile2d::editor {
namespace {

void draw_jump_menu(Editor& editor, WorldView& view, const World& world) {
    if (widgets::button(fmt::format("{}  Find", view.searching() ? icon::clock : icon::search)))
        ImGui::OpenPopup("jump");
    widgets::tooltip("Go to the nearest instance of a blueprint");
    if (!ImGui::BeginPopup("jump")) return;
    bool any = false;
    for (const WorldLayer& layer : world.layers) any = any || !layer.blueprints.empty();
    if (!any) widgets::text("No layer places a blueprint yet.", Tone::muted);
    for (const auto& file : editor.workspace().project()->world->blueprints) {
        const std::string name = blueprint_name(file->path);
        ImGui::PushID(file->path.c_str());
        if (any && widgets::selectable(name)) jump_to_blueprint(editor, view, name);
        ImGui::PopID();
    }
    ImGui::EndPopup();
}

}  // namespace

void offer_world(Editor& editor) {
    if (widgets::empty_state(icon::world, "No world yet",
                             "A world is endless side-view terrain, with caves, ore and your blueprints in it.",
                             "Create a World")) {
        editor.run("world.create");
    }
}

WorldPanel::WorldPanel(Editor& editor, WorldView& view)
    : Panel({.id = "world", .title = "World", .icon = icon::world, .bare = true, .main = true}),
      editor_(editor),
      view_(view),
      screen_(view.camera.pan_zoom()),
      chunks_(editor.jobs()) {}

void WorldPanel::draw() {
    Workspace& workspace = editor_.workspace();
    const WorldFile* file = world_file(workspace);
    if (file == nullptr) return offer_world(editor_);
    focus_document(workspace, file->path);
    if (!file->parsed) {
        widgets::begin_toolbar();
        broken_file_note(file->path, file->diagnostics);
        widgets::end_toolbar();
    }
    if (const auto shown = view_.scene(workspace)) draw_toolbar(*shown);
    const auto scene = view_.scene(workspace);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size = ImGui::GetContentRegionAvail();
    if (!scene || size.x < 1 || size.y < 1) return;

    view_.camera.resize({static_cast<int>(size.x), static_cast<int>(size.y)});
    if (!std::exchange(framed_, true) && !view_.found()) view_.show_all(scene->generator.world());
    screen_.lay_out("##world", size);
    screen_.steer({.left_pans = true, .right_pans = true});
    chunks_.update(scene, view_.camera.area(), view_.camera.zoom());
    const Point centre = view_.camera.centre();
    landmark("world view", fmt::format("{},{} {}", centre.x, centre.y, chunks_.ready() ? "ready" : "painting"));

    ImGui::GetWindowDrawList()->PushClipRect(corner, {corner.x + size.x, corner.y + size.y}, true);
    draw_chunks(corner);
    const WorldOverlay overlay(view_.camera, corner);
    overlay.draw_layer_marks(scene->generator.world(), view_.layer);
    if (view_.found()) overlay.outline(*view_.found(), Tone::success);
    draw_hover(scene, corner);
    overlay.draw_position();
    ImGui::GetWindowDrawList()->PopClipRect();
}

void WorldPanel::draw_toolbar(const WorldScene& scene) {
    const auto command = [this](const char* id) {
        widgets::same_line_or_wrap();
        widgets::command_button(editor_, id);
    };
    widgets::begin_toolbar();
    ImGui::SetNextItemWidth(px(132));
    widgets::seed_field("##world_seed", view_.seed, "Seed %lld");
    landmark("world seed", std::to_string(view_.seed));
    command("world.next_seed");
    widgets::toolbar_separator();
    widgets::command_button(editor_, "world.terrain");
    for (const char* id : {"world.veins", "world.pillars", "world.blueprints"}) command(id);
    widgets::toolbar_separator();
    widgets::command_button(editor_, "world.show_all");
    command("world.go_to");
    widgets::same_line_or_wrap(px(70));
    draw_jump_menu(editor_, view_, scene.generator.world());
    widgets::same_line_or_wrap(px(70));
    if (widgets::button(fmt::format("{}  Play", icon::play))) editor_.run("play.world");
    widgets::tooltip("Play the world from the middle of the view", "F9");
    widgets::end_toolbar();
}

void WorldPanel::draw_chunks(ImVec2 corner) {
    const WorldOverlay overlay(view_.camera, corner);
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), color(Tone::backdrop));
    auto earlier = std::exchange(pictures_, {});
    for (const WorldChunk& chunk : chunks_.visible()) {
        pictures_.insert(earlier.extract(chunk.pixels));
        const auto [place, added] = pictures_.try_emplace(chunk.pixels, editor_);
        if (added) place->second.upload(*chunk.pixels);
        place->second.draw(overlay.top_left(chunk.area), overlay.bottom_right(chunk.area));
    }
}

void WorldPanel::draw_hover(const std::shared_ptr<const WorldScene>& scene, ImVec2 corner) {
    if (!screen_.hovered() || screen_.dragged()) return;
    const Point cell = view_.camera.cell_at(screen_.pointer());
    if (!hover_ || hover_->scene != scene || hover_->cell != cell) hover_ = {scene, cell, inspect_cell(*scene, cell)};
    const WorldCell& found = hover_->found;
    const WorldOverlay overlay(view_.camera, corner);
    if (found.structure) overlay.outline(*found.structure, Tone::accent);
    overlay.draw_readout(cell, found);

    if (!ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) return;
    const BlueprintFile* blueprint =
        found.structure ? scene->project->world->find_blueprint(found.structure->blueprint) : nullptr;
    if (blueprint != nullptr) {
        show_document(editor_, blueprint->path);
    } else if (found.layer_index) {
        view_.layer = *found.layer_index;
        editor_.reveal_panel("world_settings");
    }
}

}  // namespace tile2d::editor
