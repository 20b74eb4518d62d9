#include "ui/room/kind_brushes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tile2d/content/blueprint.hpp>
#include <utility>

#include "model/workspace/kind_edits.hpp"
#include "model/workspace/upgrading.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/forms/small_fields.hpp"
#include "ui/forms/upgrade_offer.hpp"
#include "ui/shell/editor.hpp"
#include "ui/style/icons.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/menu.hpp"

namespace tile2d::editor {
namespace {

void draw_hatched_swatch(ImVec2 min, ImVec2 max) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 ink = IM_COL32(190, 196, 210, 255);
    for (const float share : {1.0F / 3, 2.0F / 3, 1.0F}) {
        const ImVec2 reach((max.x - min.x - 1) * share, (max.y - min.y - 1) * share);
        list.AddLine({min.x + reach.x, min.y}, {min.x, min.y + reach.y}, ink, px(1));
        list.AddLine({max.x - 1 - reach.x, max.y - 1}, {max.x - 1, max.y - 1 - reach.y}, ink, px(1));
    }
    list.AddRect(min, max, ink, px(2), 0, px(1));
}

}  // namespace

std::string symbol_meaning(const Room& room, const TileKinds& kinds, Symbol symbol) {
    if (symbol == outside_symbol) return "outside the room";
    if (const int kind = kinds.with_symbol(symbol); kind >= 0) return kinds[kind].name;
    const auto variation = std::ranges::find(room.variations, symbol, &Variation::symbol);
    if (variation == room.variations.end()) return "unknown symbol " + symbol_text(symbol);
    std::vector<std::string> names;
    for (const SpawnEntry& entry : variation->kinds) names.push_back(entry.id);
    return fmt::format("{}", fmt::join(names, " or "));
}

bool KindBrushes::brush_button(Symbol symbol, Color fill, const std::string& name, const std::string& hint) {
    widgets::same_line_or_wrap();
    ImGui::PushID(static_cast<int>(symbol));
    const bool held = toolbox_.tool == Tool::paint && !toolbox_.art && toolbox_.symbol == symbol;
    if (widgets::icon_button("", name, held, hint)) {
        toolbox_.tool = Tool::paint;
        toolbox_.symbol = symbol;
        toolbox_.art.reset();
    }
    ImGui::PopID();
    landmark("kind " + name, held ? "held" : "");
    const ImVec2 min(ImGui::GetItemRectMin().x + px(4), ImGui::GetItemRectMin().y + px(4));
    const ImVec2 max(ImGui::GetItemRectMax().x - px(4), ImGui::GetItemRectMax().y - px(4));
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, color(fill), px(2));
    const FontScope font(Font::small);
    if (symbol == outside_symbol) {
        draw_hatched_swatch(min, max);
    } else {
        widgets::draw_centered_text(min, max, symbol_text(symbol),
                                    fill.r + 2 * fill.g + fill.b > 560 ? IM_COL32_BLACK : IM_COL32_WHITE);
    }
    return ImGui::IsItemClicked(ImGuiMouseButton_Right) ||
           (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left));
}

void KindBrushes::draw(const Room& room) {
    const Workspace& workspace = editor_.workspace();
    for (const TileKind& kind : workspace.manifest().value.tiles) {
        if (!brush_button(kind.symbol, kind.color, kind.name, "Right-click to edit")) continue;
        edited_ = kind.symbol;
        form_wanted_ = true;
    }
    for (const Variation& variation : room.variations) {
        if (brush_button(variation.symbol, {120, 84, 170}, symbol_meaning(room, kinds_of(workspace), variation.symbol),
                         "Right-click to edit"))
            editor_.show_panel("variation");
    }
    if (!needs_upgrade(workspace))
        brush_button(outside_symbol, {30, 32, 40}, "Outside the Room", "For L and ring shapes");
    widgets::same_line_or_wrap();
    if (widgets::icon_button(icon::add, "New Kind of Tile")) ImGui::OpenPopup("new kind");
    if (std::exchange(form_wanted_, false)) ImGui::OpenPopup("kind");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(8, 5));
    draw_new_menu();
    draw_form();
    ImGui::PopStyleVar();
}

void KindBrushes::add(TileKind kind) {
    with_format_2(editor_, "Kinds of tile", [this, kind = std::move(kind)] {
        edited_ = add_kind(editor_.workspace(), kind);
        if (edited_ == 0) return;
        toolbox_.tool = Tool::paint;
        toolbox_.symbol = edited_;
        toolbox_.art.reset();
        form_wanted_ = true;
    });
}

void KindBrushes::draw_new_menu() {
    if (!ImGui::BeginPopup("new kind")) return;
    const auto offer = [&](const char* glyph, const char* title, const TileKind& kind) {
        if (widgets::menu_item(glyph, title)) add(kind);
    };
    offer(icon::floor, "A Floor, Such as Carpet", {"carpet", U'c', Move::floor, false, {168, 62, 74}});
    offer(icon::warning, "A Hazard, Such as Water", {"water", U'~', Move::hazard, false, {62, 118, 196}});
    offer(icon::wall, "A Wall, Such as a Pillar", {"pillar", U'O', Move::wall, false, {150, 140, 124}});
    offer(icon::door, "A Kind of Door", {"gate", U'G', Move::floor, true, {226, 132, 60}});
    if (editor_.workspace().manifest().value.view == View::side) {
        offer(icon::remove, "A Platform", {"platform", U'=', Move::platform, false, {176, 132, 82}});
        offer(icon::menu, "A Ladder", {"ladder", U'H', Move::ladder, false, {206, 176, 96}});
    }
    ImGui::EndPopup();
}

void KindBrushes::draw_form() {
    ImGui::SetNextWindowSizeConstraints(px(320, 0), px(320, 600));
    if (!ImGui::BeginPopup("kind")) return;
    Workspace& workspace = editor_.workspace();
    Manifest manifest = workspace.manifest().value;
    const auto kind = std::ranges::find(manifest.tiles, edited_, &TileKind::symbol);
    if (kind == manifest.tiles.end()) {
        ImGui::CloseCurrentPopup();
        return ImGui::EndPopup();
    }
    const std::string name = kind->name;
    const auto apply = [&](const char* label) { workspace.set_manifest(manifest, field_edit(label)); };
    const bool removed = removable_heading(fmt::format("{}  {}", symbol_text(kind->symbol), name), "Remove This Kind");
    widgets::property("Name", "Renaming changes every file that names it");
    const auto renamed = input_.draw(
        "##kind_name", name, [&](const std::string& typed) { return kind_name_objection(workspace, name, typed); });
    widgets::property("Colour", "In plans, and wherever no look dresses it");
    if (color_field("##kind_color", kind->color)) apply("Recolour kind");
    widgets::property("Moves like", "Nobody walks through a wall or over a hazard. Shots cross a hazard.");
    if (enum_field("##kind_move", kind->move, {"wall", "floor", "hazard", "platform", "ladder"})) apply("Change move");
    widgets::property("Door", "A link joins doors of one kind, unless a flow says otherwise");
    if (check_field("##kind_door", kind->door)) apply("Change kind");
    widgets::section("For the game");
    if (properties_field(kind->properties, input_)) apply("Change property");
    if (widgets::button("Find Uses")) {
        show_uses(editor_, name, kind_users(workspace, name));
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    if (renamed) rename_tile_kind(workspace, name, *renamed);
    if (removed && remove_kind(workspace, name)) toolbox_.symbol = symbol(Tile::floor);
}

}  // namespace tile2d::editor
