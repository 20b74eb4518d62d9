#include "ui/look/rule_form.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/limits.hpp>

#include "model/wording.hpp"
#include "model/workspace/kind_edits.hpp"
#include "model/workspace/names.hpp"
#include "ui/forms/small_fields.hpp"
#include "ui/shell/editor.hpp"
#include "ui/style/icons.hpp"
#include "ui/widgets/landmarks.hpp"

namespace tile2d::editor {
namespace {

bool offset_field(const char* id, Point& offset) {
    return pair_field(id, offset.x, offset.y, -limits::tile_offset, limits::tile_offset);
}

}  // namespace

void RuleForm::draw() {
    const RuleAddress at = look_.chosen;
    if (at.layer < 0)
        return widgets::wrapped_text(
            "Choose a rule or a layer above. A rule draws tiles wherever its pattern fits, and the first rule that "
            "fits a cell wins.",
            Tone::muted);
    LookLayer& layer = look_.value.layers[at.layer];
    ImGui::PushID(fmt::format("{} {}", at.layer, at.rule).c_str());
    if (at.rule < 0) {
        draw_layer(layer);
    } else {
        LookRule& rule = layer.rules[at.rule];
        draw_pattern(rule);
        draw_tiles(rule, layer);
        draw_options(rule);
        draw_placing(rule);
    }
    ImGui::PopID();
}

void RuleForm::draw_layer(LookLayer& layer) {
    widgets::property("Layer");
    const auto objection = [&](const std::string& name) {
        return name != layer.name && free_layer_name(look_.value, name) != name ? "That name is taken."
                                                                                : objection_to_name(name);
    };
    const auto name = look_.input.draw("##layer_name", layer.name, objection);
    bool changed = name.has_value();
    layer.name = name.value_or(layer.name);
    widgets::property("Tileset", "Of the rules that name none");
    changed |= name_field(
        "##layer_tileset", layer.tileset, [this] { return look_.tileset_names(); }, "the first");
    widgets::property("Drawn");
    changed |= enum_field("##layer_place", layer.place, {"under entities", "among entities", "over entities"});
    widgets::property("Opacity");
    changed |= percent_field("##layer_opacity", layer.opacity);
    widgets::property("Offset", "In pixels");
    changed |= offset_field("##layer_offset", layer.offset);
    widgets::property("Dual grid", "Its tiles lie on the corners of cells");
    changed |= check_field("##layer_dual", layer.dual);
    widgets::property("Yields to", "The rules leave alone the cells that this painted layer covers");
    if (const auto other = look_.input.draw(
            "##layer_yields", layer.yields_to,
            [](const std::string& typed) { return typed.empty() ? "" : objection_to_name(typed); },
            "no painted layer")) {
        layer.yields_to = *other;
        changed = true;
    }
    if (changed) look_.store("Change layer");
}

void RuleForm::draw_pattern(LookRule& rule) {
    const int side = std::max({rule.pattern.width(), rule.pattern.height(), 3});
    Grid<PatternCell> pattern = with_side(rule.pattern, side);
    const float whole = std::max(std::min(px(side == 3 ? 132 : 190), ImGui::GetContentRegionAvail().x * 0.5F), 9.0F);
    const float pitch = whole / static_cast<float>(side);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::InvisibleButton("##pattern", {whole, whole},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    const auto corner_of = [&](Point cell) {
        return ImVec2(corner.x + pitch * static_cast<float>(cell.x), corner.y + pitch * static_cast<float>(cell.y));
    };
    if (ImGui::IsItemActivated() && ImGui::IsItemHovered()) {
        const ImVec2 mouse = ImGui::GetMousePos();
        PatternCell& cell = pattern[{std::clamp(static_cast<int>((mouse.x - corner.x) / pitch), 0, side - 1),
                                     std::clamp(static_cast<int>((mouse.y - corner.y) / pitch), 0, side - 1)}];
        const PatternCell wanted{word_, ImGui::IsMouseDown(ImGuiMouseButton_Right)};
        cell = cell == wanted ? PatternCell{} : wanted;
        rule.pattern = pattern;
        look_.store("Change pattern");
    }
    look_.draw_pattern(pattern, corner, whole);
    ImGui::GetWindowDrawList()->AddRect(corner_of({side / 2, side / 2}), corner_of({side / 2 + 1, side / 2 + 1}),
                                        color(Tone::accent), 0, 0, px(2));
    for_each_cell(pattern.bounds(), [&](Point cell) {
        landmark(fmt::format("pattern {},{}", cell.x - side / 2, cell.y - side / 2), corner_of(cell),
                 corner_of(cell + Point{1, 1}), pattern[cell].what);
    });
    ImGui::SameLine();
    ImGui::BeginGroup();
    ImGui::SetNextItemWidth(-1);
    if (const auto name = look_.input.draw("##rule_name", rule.name, objection_to_name)) {
        rename_rule(rule, *name);
        look_.store("Rename rule");
    }
    ImGui::SetNextItemWidth(-1);
    name_field("##pattern_word", word_, [this] { return look_.pattern_words(); });
    if (int size = side / 2 - 1;
        widgets::segmented("##pattern_side", size, {"3", "5", "7", "9"}, ImGui::GetContentRegionAvail().x)) {
        rule.pattern = with_side(rule.pattern, 2 * size + 3);
        look_.store("Resize pattern");
    }
    {
        const FontScope font(Font::small);
        widgets::wrapped_text(
            fmt::format("Click a cell to require {}, right-click to forbid it, and again to clear it.", word_),
            Tone::muted);
    }
    ImGui::EndGroup();
}

void RuleForm::draw_variants(LookRule& rule, AtlasPicker& picker) {
    const float side = px(40);
    for (std::size_t index = 0; index < rule.variants.size(); ++index) {
        RuleVariant& variant = rule.variants[index];
        if (index > 0) widgets::same_line_or_wrap(side);
        ImGui::PushID(static_cast<int>(index));
        ImGui::BeginGroup();
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const bool removed = ImGui::InvisibleButton("##variant", {side, side});
        widgets::tooltip("Click to remove it. The number below is its weight.");
        ImGui::GetWindowDrawList()->AddRectFilled(corner, ImGui::GetItemRectMax(), color(Tone::sunken));
        const float pitch = side / static_cast<float>(std::max({variant.tiles.width(), variant.tiles.height(), 1}));
        for_each_cell(variant.tiles.bounds(), [&](Point cell) {
            picker.draw_tile(
                variant.tiles[cell].tile,
                {corner.x + pitch * static_cast<float>(cell.x), corner.y + pitch * static_cast<float>(cell.y)}, pitch);
        });
        ImGui::SetNextItemWidth(side);
        if (int_field("##variant_weight", variant.weight, 1, limits::weight)) look_.store("Change weight");
        ImGui::EndGroup();
        ImGui::PopID();
        if (!removed) continue;
        rule.variants.erase(rule.variants.begin() + static_cast<std::ptrdiff_t>(index));
        look_.store("Remove tile");
    }
}

void RuleForm::draw_tiles(LookRule& rule, const LookLayer& layer) {
    widgets::section(rule.variants.empty() ? "Click tiles for it to draw" : "It draws one of these");
    if (AtlasPicker* picker = look_.picker(look_.atlas(rule.tileset.empty() ? layer.tileset : rule.tileset))) {
        draw_variants(rule, *picker);
        if (Rect block; picker->draw("##rule_atlas", block, {0, px(170)})) {
            const Grid<RuleTile> tiles = stamp_of(block, picker->grid().width);
            if (blocks_are_stamps_) rule.variants.push_back({tiles});
            for (const RuleTile tile : tiles.cells()) {
                if (!blocks_are_stamps_) rule.variants.push_back(single_tile(tile.tile));
            }
            look_.store("Add tiles");
        }
    }
    widgets::property("A dragged block", "A stamp is one picture of several tiles, such as a statue");
    int mode = blocks_are_stamps_ ? 1 : 0;
    widgets::segmented("##block_mode", mode, {"Variants", "One Stamp"}, ImGui::GetContentRegionAvail().x);
    blocks_are_stamps_ = mode == 1;
    widgets::property("Tileset");
    if (name_field(
            "##rule_tileset", rule.tileset, [this] { return look_.tileset_names(); }, "that of the layer"))
        look_.store("Change tileset");
}

void RuleForm::draw_options(LookRule& rule) {
    widgets::section("Where it applies");
    widgets::property("Chance");
    bool changed = percent_field("##rule_chance", rule.chance);
    widgets::property("Also", "The pattern is tried that way too, and then draws its tiles that way");
    changed |= check_field("Mirrored", rule.flip_x);
    widgets::same_line_or_wrap(px(80));
    changed |= check_field("Flipped", rule.flip_y);
    widgets::same_line_or_wrap(px(80));
    changed |= check_field("Turned", rule.turn);
    widgets::property("Every", "So many columns and rows");
    changed |= pair_field("##rule_modulo", rule.modulo.width, rule.modulo.height, 1, 256);
    if (rule.modulo != Size{1, 1}) {
        widgets::property("Counted from");
        changed |= pair_field("##rule_phase", rule.phase.x, rule.phase.y, -256, 256);
        widgets::property("Stagger");
        changed |= enum_field("##rule_checker", rule.checker, {"none", "every other row", "every other column"});
    }
    widgets::property("In patches", "A noise mask keeps it to patches, as for moss");
    if (bool masked = rule.noise.has_value(); check_field("##rule_noise", masked)) {
        rule.noise = masked ? std::optional(NoiseMask{}) : std::nullopt;
        changed = true;
    }
    if (rule.noise) {
        widgets::property("Scale", "Smaller makes larger patches");
        changed |= fixed_field("##noise_scale", rule.noise->scale, Fixed::whole(1), 0.002F);
        rule.noise->scale = std::max(rule.noise->scale, Fixed{1});
        widgets::property("Left bare");
        changed |= percent_field("##noise_level", rule.noise->level);
        widgets::property("Roughness");
        changed |= int_field("##noise_octaves", rule.noise->octaves, 1, limits::noise_octaves);
        widgets::property("Noise seed", "Rules with equal masks keep to the same patches");
        changed |= int_field("##noise_seed", rule.noise->seed, 0, 1'000'000);
    }
    widgets::property("Beyond the edge", "What the pattern finds outside the map");
    const auto edges = [this] {
        std::vector<std::string> names = kind_names(look_.editor.workspace());
        names.emplace_back(no_edge_kind);
        return names;
    };
    changed |= name_field("##rule_edge", rule.edge, edges);
    if (changed) look_.store("Change rule");
}

void RuleForm::draw_placing(LookRule& rule) {
    widgets::section("How it draws");
    widgets::property("Stops", "A match closes the cell to the later rules of the layer");
    bool changed = check_field("##rule_stop", rule.stop);
    widgets::property("Opacity");
    changed |= percent_field("##rule_alpha", rule.alpha);
    widgets::property("Offset", "In pixels");
    changed |= offset_field("##rule_offset", rule.offset);
    widgets::property("Jitter across", "The least and the most pixels that a roll adds");
    CountRange across{rule.jitter_least.x, rule.jitter_most.x};
    changed |= range_field("##rule_jitter_x", across, -limits::tile_offset, limits::tile_offset);
    widgets::property("Jitter down");
    CountRange down{rule.jitter_least.y, rule.jitter_most.y};
    changed |= range_field("##rule_jitter_y", down, -limits::tile_offset, limits::tile_offset);
    rule.jitter_least = {across.least, down.least};
    rule.jitter_most = {across.most, down.most};
    if (std::ranges::any_of(rule.variants,
                            [](const RuleVariant& variant) { return variant.tiles.cells().size() > 1; })) {
        widgets::property("Pivot across", "The part of a stamp that lies on the cell");
        changed |= percent_field("##rule_pivot_x", rule.pivot_x);
        widgets::property("Pivot down");
        changed |= percent_field("##rule_pivot_y", rule.pivot_y);
        widgets::property("Reserves", "A stamp needs all its cells free, and then takes them");
        changed |= check_field("##rule_reserve", rule.reserve);
    }
    if (changed) look_.store("Change rule");
}

}  // namespace tile2d::editor
