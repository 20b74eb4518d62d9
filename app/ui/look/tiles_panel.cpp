#include "ui/look/tiles_panel.hpp"

#include <algorithm>
#include <set>
#include <tile2d/core/limits.hpp>

#include "model/workspace/names.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/forms/small_fields.hpp"
#include "ui/shell/editor.hpp"
#include "ui/style/icons.hpp"
#include "ui/widgets/landmarks.hpp"

namespace tile2d::editor {
namespace {

void membership_button(std::set<std::string>& set, const std::string& name, const char* in, const char* out,
                       const std::string& verb) {
    const bool member = set.contains(name);
    if (widgets::icon_button(member ? in : out, verb + " " + name, member) && set.erase(name) == 0) set.insert(name);
    ImGui::SameLine(0, px(2));
}

}  // namespace

TilesPanel::TilesPanel(OpenLook& look, Toolbox& toolbox)
    : Panel({.id = "tiles", .title = "Tiles", .icon = icon::brush}), look_(look), toolbox_(toolbox) {}

void TilesPanel::store(const char* label) {
    Workspace& workspace = look_.editor.workspace();
    workspace.set_room(workspace.selection().room, room_, field_edit(label));
}

void TilesPanel::draw() {
    Workspace& workspace = look_.editor.workspace();
    const RoomFile* file = workspace.current_room();
    if (!look_.refresh() || !file || !file->parsed) {
        widgets::empty_state(icon::brush, "Nothing to paint with",
                             "With a tileset and a room, you can paint tiles by hand here.");
        return;
    }
    focus_document(workspace, file->path);
    room_ = file->value;
    if (toolbox_.art) brush_ = *toolbox_.art;
    draw_layers();
    draw_picker();
}

void TilesPanel::take_brush() {
    if (brush_.stamp.cells().empty()) return;
    if (std::ranges::count(room_.layers, brush_.layer, &PaintedLayer::name) == 0) {
        room_.layers.empty() ? add_layer() : static_cast<void>(brush_.layer = room_.layers.back().name);
    }
    toolbox_.art = brush_;
    toolbox_.tool = Tool::paint;
}

void TilesPanel::add_layer() {
    brush_.layer = free_name("details", [&](const std::string& name) {
        return std::ranges::count(room_.layers, name, &PaintedLayer::name) > 0;
    });
    room_.layers.push_back(
        {.name = brush_.layer, .tilesets = {brush_.tileset}, .cells = Grid<PaintedTile>(room_.tiles.size())});
    store("Add painted layer");
}

void TilesPanel::draw_layer(PaintedLayer& layer) {
    Selection& selection = look_.editor.workspace().selection();
    membership_button(selection.hidden_layers, layer.name, icon::eye_off, icon::eye, "Hide");
    membership_button(selection.locked_layers, layer.name, icon::lock, icon::unlock, "Lock");
    ImGui::AlignTextToFramePadding();
    if (widgets::selectable(layer.above ? layer.name : layer.name + " (below the rules)", layer.name == brush_.layer)) {
        brush_.layer = layer.name;
        take_brush();
    }
    widgets::tooltip("Click to paint on it. Right-click for its settings.");
}

void TilesPanel::draw_layer_options(int index) {
    PaintedLayer& layer = room_.layers[index];
    if (removable_heading(layer.name, "Delete This Layer")) {
        room_.layers.erase(room_.layers.begin() + index);
        ImGui::CloseCurrentPopup();
        return store("Delete painted layer");
    }
    widgets::property("Name");
    const auto name = look_.input.draw("##painted_name", layer.name, [&](const std::string& typed) {
        return typed != layer.name && std::ranges::count(room_.layers, typed, &PaintedLayer::name) > 0
                   ? "That name is taken."
                   : objection_to_name(typed);
    });
    layer.name = name.value_or(layer.name);
    widgets::property("Above the rules");
    bool changed = check_field("##painted_above", layer.above) || name;
    widgets::property("Opacity");
    changed |= percent_field("##painted_opacity", layer.opacity);
    if (index + 1 < std::ssize(room_.layers) && widgets::button("Move Up")) {
        std::swap(layer, room_.layers[index + 1]);
        ImGui::CloseCurrentPopup();
        changed = true;
    }
    if (changed) store("Change painted layer");
}

void TilesPanel::draw_layers() {
    const std::vector<std::string> tilesets = look_.tileset_names();
    if (brush_.tileset.empty() || !look_.atlas(brush_.tileset))
        brush_.tileset = tilesets.empty() ? "" : tilesets.front();
    for (int index = static_cast<int>(room_.layers.size()) - 1; index >= 0; --index) {
        ImGui::PushID(index);
        draw_layer(room_.layers[index]);
        ImGui::SetNextWindowSizeConstraints(px(300, 0), px(300, 400));
        if (ImGui::BeginPopupContextItem("##options")) {
            draw_layer_options(index);
            ImGui::EndPopup();
        }
        ImGui::PopID();
    }
    ImGui::BeginDisabled(std::ssize(room_.layers) >= limits::painted_layers || tilesets.empty());
    if (widgets::button("Add Painted Layer")) {
        add_layer();
        take_brush();
    }
    ImGui::EndDisabled();
    widgets::same_line_or_wrap();
    if (widgets::icon_button(icon::layers, "Show or Hide the Layers of Rules")) ImGui::OpenPopup("rule layers");
    if (!ImGui::BeginPopup("rule layers")) return;
    for (auto layer = look_.value.layers.rbegin(); layer != look_.value.layers.rend(); ++layer) {
        ImGui::PushID(&*layer);
        membership_button(look_.editor.workspace().selection().hidden_layers, layer->name, icon::eye_off, icon::eye,
                          "Hide");
        widgets::text(layer->name);
        ImGui::PopID();
    }
    ImGui::EndPopup();
}

void TilesPanel::draw_picker() {
    ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x - 4 * (ImGui::GetFrameHeight() + px(2)), px(40)));
    if (name_field("##paint_tileset", brush_.tileset, [this] { return look_.tileset_names(); })) {
        block_ = {};
        brush_.stamp = {};
        toolbox_.art.reset();
    }
    const auto pose_button = [this](const char* glyph, const char* tip, Pose pose) {
        ImGui::SameLine(0, px(2));
        if (!widgets::icon_button(glyph, tip)) return;
        brush_.stamp = posed_stamp(brush_.stamp, pose);
        take_brush();
    };
    pose_button(icon::flip_horizontal, "Mirror the Tiles in Hand", {0, true});
    pose_button(icon::flip_vertical, "Flip the Tiles in Hand", {2, true});
    pose_button(icon::turn_right, "Turn the Tiles in Hand", {1, false});
    ImGui::SameLine(0, px(2));
    if (widgets::icon_button(icon::dice, "Scatter the Tiles at Random", brush_.scatter)) {
        brush_.scatter = !brush_.scatter;
        take_brush();
    }
    AtlasPicker* picker = look_.picker(look_.atlas(brush_.tileset));
    if (!picker || !picker->draw("##paint_atlas", block_)) return;
    brush_.stamp = stamp_of(block_, picker->grid().width);
    take_brush();
}

}  // namespace tile2d::editor
