#include "ui/room/variation_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/render/pictures.hpp>

#include "model/preview/preview.hpp"
#include "model/tools/point_edits.hpp"
#include "model/wording.hpp"
#include "model/workspace/kind_edits.hpp"
#include "model/workspace/names.hpp"
#include "model/workspace/taken_names.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/forms/small_fields.hpp"
#include "ui/forms/upgrade_offer.hpp"
#include "ui/room/point_overlay.hpp"
#include "ui/shell/editor.hpp"
#include "ui/style/icons.hpp"
#include "ui/widgets/landmarks.hpp"

namespace tile2d::editor {
namespace {

/// Draws each with `draw(item, index)`, and returns the index of the one that is to go.
template <class Item, class Draw>
std::optional<int> draw_each(const char* title, std::vector<Item>& items, Draw draw) {
    if (!items.empty()) widgets::section(title);
    std::optional<int> removed;
    ImGui::PushID(title);
    // An item that was not there in the last frame is scrolled into sight.
    ImGuiStorage& state = *ImGui::GetStateStorage();
    const int shown_before = state.GetInt(ImGui::GetID("count"), -1);
    state.SetInt(ImGui::GetID("count"), static_cast<int>(items.size()));
    for (int index = 0; index < std::ssize(items); ++index) {
        ImGui::PushID(index);
        if (draw(items[index], index)) removed = index;
        if (index == shown_before) ImGui::SetScrollHereY(1);
        ImGui::PopID();
        ImGui::Spacing();
    }
    ImGui::PopID();
    return removed;
}

}  // namespace

VariationPanel::VariationPanel(Editor& editor, RoomVariants& variants, Toolbox& toolbox)
    : Panel({.id = "variation", .title = "Variation", .icon = icon::dice}),
      editor_(editor),
      variants_(variants),
      toolbox_(toolbox) {}

void VariationPanel::store(const char* label) {
    Workspace& workspace = editor_.workspace();
    settle_symbols(room_, kinds_of(workspace));
    workspace.set_room(workspace.selection().room, room_, field_edit(label));
}

void VariationPanel::draw() {
    Workspace& workspace = editor_.workspace();
    const RoomFile* file = workspace.current_room();
    if (!file || !file->parsed || file->value.tiles.bounds().empty()) {
        widgets::empty_state(icon::dice, "No room to vary", "Open a room to see how it differs from seed to seed.");
        return;
    }
    focus_document(workspace, file->path);
    room_ = file->value;
    draw_strip();
    draw_adding();
    ImGui::PushID(file->path.c_str());
    if (const auto gone = draw_each("Groups", room_.groups,
                                    [this](SpawnGroup& group, int index) { return draw_group(group, index); })) {
        rename_group(room_, std::string(room_.groups[*gone].name), {});
        store("Dissolve group");
    }
    if (const auto gone = draw_each("Tiles that vary", room_.variations,
                                    [this](Variation& one, int) { return draw_variation(one); })) {
        const TileKinds kinds = kinds_of(workspace);
        const Grid<KindIndex> likeliest = likeliest_kinds(room_, kinds);
        for_each_cell(likeliest.bounds(), [&](Point cell) {
            if (symbol_at(room_, cell) == room_.variations[*gone].symbol)
                set_symbol(room_, cell, kinds[likeliest[cell]].symbol, kinds);
        });
        if (toolbox_.symbol == room_.variations[*gone].symbol) toolbox_.symbol = symbol(Tile::floor);
        room_.variations.erase(room_.variations.begin() + *gone);
        store("Remove varying tile");
    }
    if (const auto gone = draw_each("Pieces", room_.pieces, [this](Piece& piece, int) { return draw_piece(piece); })) {
        room_.pieces.erase(room_.pieces.begin() + *gone);
        store("Remove piece");
    }
    ImGui::PopID();
}

void VariationPanel::draw_strip() {
    const float width = ImGui::GetContentRegionAvail().x;
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const int count = std::clamp(static_cast<int>(width / px(84)), 2, 12);
    const float side = std::max(std::floor((width + gap) / static_cast<float>(count)) - gap, 1.0F);
    while (std::ssize(cards_) < count) cards_.push_back({nullptr, 0, Picture(editor_)});
    for (int index = 0; index < count; ++index) {
        const Seed seed = index + 1;
        const std::shared_ptr<const Floor> floor = variants_.roll(seed, editor_.preview().depth());
        const int longest = std::max({floor->size.width, floor->size.height, 1});
        const int scale = std::max(static_cast<int>(side) / longest, 1);
        Card& card = cards_[index];
        if (card.floor != floor || card.scale != scale)
            card.picture.upload(floor_picture(*floor, floor->content.manifest().themes, scale));
        card.floor = floor;
        card.scale = scale;
        const float cell = side / static_cast<float>(longest);
        if (index > 0) ImGui::SameLine();
        ImGui::PushID(index);
        if (ImGui::InvisibleButton("##variant", {cell * static_cast<float>(floor->size.width),
                                                 cell * static_cast<float>(floor->size.height)})) {
            variants_.shown() == seed ? variants_.show_as_drawn() : variants_.show(seed);
        }
        ImGui::PopID();
        landmark(fmt::format("room variant {}", seed));
        widgets::tooltip("Click to see this roll on the canvas");
        card.picture.draw(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
        if (variants_.shown() == seed)
            ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), color(Tone::accent),
                                                0, 0, px(2));
    }
}

void VariationPanel::draw_adding() {
    const auto add = [this](const char* feature, const char* label, std::function<void(Workspace&)> edit) {
        with_format_2(editor_, feature, [this, label, edit = std::move(edit)] {
            if (!editor_.workspace().current_room()) return;
            room_ = editor_.workspace().current_room()->value;
            edit(editor_.workspace());
            store(label);
        });
    };
    widgets::command_button(editor_, "canvas.reroll");
    ImGui::SameLine();
    widgets::command_button(editor_, "canvas.group");
    widgets::same_line_or_wrap(px(110));
    if (widgets::button("Add Varying Tile")) {
        add("Tiles that vary", "Add varying tile", [this](Workspace& workspace) {
            toolbox_ = {.shape = toolbox_.shape, .symbol = free_symbol(workspace, U'?'), .mirror = toolbox_.mirror};
            room_.variations.push_back({.symbol = toolbox_.symbol, .kinds = {{"floor"}, {"wall"}}});
        });
    }
    widgets::tooltip("A brush whose cells become one kind or another");
    widgets::same_line_or_wrap(px(80));
    const bool any = !editor_.workspace().paths(DocumentKind::blueprint).empty();
    ImGui::BeginDisabled(!any);
    if (widgets::button("Add Piece")) {
        add("Pieces", "Add piece", [this](Workspace& workspace) {
            room_.pieces.push_back({.cell = {room_.tiles.width() / 2, room_.tiles.height() / 2},
                                    .table = {{file_stems(workspace, DocumentKind::blueprint).front()}}});
        });
    }
    ImGui::EndDisabled();
    widgets::tooltip(any ? "Or drag a blueprint from its list onto the canvas"
                         : "A piece is a blueprint, and the project has none yet");
}

bool VariationPanel::draw_group(SpawnGroup& group, int index) {
    const bool removed = removable_heading(group.name, "Dissolve This Group", color(group_color(index)));
    const double danger = group_danger(room_, group, editor_.workspace().catalog().value, editor_.preview().depth());
    const std::string facts =
        fmt::format("{}, in {} of rolls, danger {:.1f}",
                    counted(std::ranges::count(room_.spawns, group.name, &SpawnPoint::group), "point"),
                    odds_text(group_odds(room_, group)), danger);
    widgets::wrapped_text(facts, Tone::muted);
    landmark("group " + group.name, facts);
    widgets::property("Name", "Seeds know a group by its name, so a new name rolls it anew");
    const auto objection = [&](const std::string& name) {
        return name != group.name && std::ranges::count(room_.groups, name, &SpawnGroup::name) > 0
                   ? "That name is taken."
                   : objection_to_word(name);
    };
    if (const auto name = input_.draw("##group_name", group.name, objection)) {
        rename_group(room_, std::string(group.name), *name);
        store("Rename group");
    }
    widgets::property("Chance");
    if (percent_field("##group_chance", group.chance)) store("Change group chance");
    widgets::property("Pick", "Exactly so many of its points fire, from the first number to the second");
    if (optional_range_field("##group_pick", group.pick, {}, 0, static_cast<int>(room_.spawns.size())))
        store("Change pick");
    widgets::property("Needs", "It appears only together with these groups");
    const auto others = [&] {
        std::vector<std::string> names;
        for (const SpawnGroup& other : room_.groups) {
            if (&other != &group) names.push_back(other.name);
        }
        return names;
    };
    if (names_field("##group_needs", group.needs, others, "no other group")) store("Change needs");
    widgets::property("One of", "Of the groups that have the same word here, exactly one appears");
    if (const auto choice = input_.draw(
            "##group_choice", group.choice,
            [](const std::string& word) { return word.empty() ? "" : objection_to_word(word); },
            "a word, such as fight")) {
        group.choice = *choice;
        store("Change choice");
    }
    if (!group.choice.empty()) {
        widgets::property("Weight", "Against the other groups of its choice");
        if (int_field("##group_weight", group.weight, 0, limits::weight)) store("Change group weight");
    }
    return removed;
}

bool VariationPanel::draw_variation(Variation& variation) {
    const auto cells = std::ranges::count(room_.symbols.cells(), variation.symbol);
    const bool removed = removable_heading(
        fmt::format("{}  on {}", symbol_text(variation.symbol), counted(cells, "cell")), "Remove This Varying Tile");
    widgets::property("Rolls");
    if (enum_field("##vary_mode", variation.mode,
                   {"each cell by itself", "once for all its cells", "so many of its cells"})) {
        if (variation.mode == VaryMode::pick) variation.kinds.resize(2, {"floor"});
        store("Change varying tile");
    }
    const auto names = [this] { return kind_names(editor_.workspace()); };
    if (variation.mode != VaryMode::pick || variation.kinds.size() != 2) {
        if (weighted_names_field("kinds", variation.kinds, names)) store("Change varying tile");
        return removed;
    }
    widgets::property("How many");
    bool changed = range_field("##vary_pick", variation.pick, 0, std::max(static_cast<int>(cells), 1));
    widgets::property("Become");
    changed |= name_field("##vary_picked", variation.kinds[0].id, names);
    widgets::property("The rest");
    changed |= name_field("##vary_rest", variation.kinds[1].id, names);
    if (changed) store("Change varying tile");
    return removed;
}

bool VariationPanel::draw_piece(Piece& piece) {
    const bool removed =
        removable_heading(fmt::format("Piece at {}, {}", piece.cell.x, piece.cell.y), "Remove This Piece");
    widgets::property("Chance");
    if (percent_field("##piece_chance", piece.chance)) store("Change piece chance");
    widgets::property("Turned");
    if (enum_field("##piece_turns", piece.turns, {"as drawn", "90°", "180°", "270°"})) store("Turn piece");
    widgets::property("Mirrored");
    if (check_field("##piece_mirrored", piece.mirrored)) store("Mirror piece");
    if (weighted_names_field("blueprints", piece.table,
                             [this] { return file_stems(editor_.workspace(), DocumentKind::blueprint); }))
        store("Change piece");
    return removed;
}

}  // namespace tile2d::editor
