#include "ui/blueprint/rules_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <tile2d/core/text.hpp>
#include <utility>

#include "model/tools/blueprint_rules.hpp"
#include "model/workspace/kind_edits.hpp"
#include "model/workspace/search.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/forms/odds_cell.hpp"
#include "ui/forms/small_fields.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

std::string action_text(const BlueprintAction& action) {
    const bool named = names_tile(action.verb) || names_entity(action.verb);
    return named ? fmt::format("{}({})", to_string(action.verb), action.target) : std::string(to_string(action.verb));
}

std::string layer_tab(std::string_view name, const BlueprintLayer& layer) {
    return layer.rules.empty() ? std::string(name) : fmt::format("{} ({})", name, layer.rules.size());
}

const char* verb_meaning(BlueprintVerb verb) {
    return std::array{"Leaves the terrain as it is.",
                      "Empties the cell.",
                      "Writes the tile.",
                      "Writes the tile only where the cell is empty.",
                      "Spawns nothing.",
                      "Spawns the entity on the cell.",
                      "Spawns the entity on one of the symbol's cells. The rule then rolls once for all of them.",
                      "Stamps another blueprint, with its top left corner on the cell."}[static_cast<int>(verb)];
}

}  // namespace

BlueprintRulesPanel::BlueprintRulesPanel(Editor& editor, BlueprintCanvas& canvas, SymbolArt& art)
    : Panel({.id = "blueprint_rules", .title = "Rules", .icon = icon::table}),
      editor_(editor),
      canvas_(canvas),
      art_(art) {}

const BlueprintFile& BlueprintRulesPanel::file() const {
    return *find_blueprint(editor_.workspace(), editor_.workspace().selection().blueprint);
}

void BlueprintRulesPanel::draw() {
    const BlueprintFile* shown = current_blueprint_or_hint(editor_);
    if (!shown) return;
    if (!shown->parsed) {
        widgets::empty_state(icon::error, "The text has errors", "The rules come back once it can be read.");
        return;
    }
    art_.refresh(shown->value);
    widgets::segmented("##layer", canvas_.toolbox().layer,
                       {layer_tab("Tiles", shown->value.tiles), layer_tab("Prefabs", shown->value.prefabs)},
                       ImGui::GetContentRegionAvail().x);
    ImGui::BeginChild("##rules");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(3, 4));
    const std::vector<BlueprintRule>& rules = layer_of(shown->value, layer()).rules;
    if (rules.empty() && layer() == prefab_layer) {
        widgets::wrapped_text("Prefabs put entities into the structure. Add a rule, then paint with it.", Tone::muted);
    }
    for (int index = 0; index < std::ssize(rules); ++index) {
        ImGui::PushID(index);
        draw_rule(rules[index], index);
        ImGui::PopID();
    }
    draw_undefined();
    if (const auto action = action_combo("Add rule…", ImGui::GetContentRegionAvail().x)) add(*action, std::nullopt);
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

void BlueprintRulesPanel::draw_rule(const BlueprintRule& rule, int index) {
    const float button = ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x;
    draw_brush_button(rule.symbol);
    ImGui::SameLine();
    draw_symbol_field(rule.symbol, index);
    ImGui::SameLine();
    const float buttons_at = ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - 2 * button, px(20));
    if (rule.actions.size() > 1) {
        ImGui::AlignTextToFramePadding();
        widgets::text("one of", Tone::muted);
    } else if (auto action = action_combo(action_text(rule.actions.front()), buttons_at - ImGui::GetCursorPosX())) {
        action->weight = rule.actions.front().weight;
        store({rule.symbol, {*action}}, index, "Change action");
    }

    ImGui::SameLine(buttons_at, ImGui::GetStyle().ItemSpacing.x);
    if (widgets::icon_button(icon::add, "Add another outcome")) ImGui::OpenPopup("##outcome");
    landmark("add outcome to " + symbol_text(rule.symbol));
    ImGui::SetNextWindowSizeConstraints(px(220, 0), px(320, 320));
    if (ImGui::BeginPopup("##outcome")) {
        if (const std::optional<BlueprintAction> action = action_list()) {
            BlueprintRule changed = rule;
            changed.actions.push_back(*action);
            store(changed, index, "Add outcome");
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    if (widgets::icon_button(icon::trash, "Remove the rule and erase its cells")) {
        Blueprint blueprint = file().value;
        remove_rule(blueprint, layer(), index);
        set_blueprint(editor_.workspace(), file().path, blueprint, "Remove rule");
    }
    if (rule.actions.size() > 1) draw_actions(rule, index);
}

void BlueprintRulesPanel::draw_brush_button(Symbol symbol) {
    const float side = ImGui::GetFrameHeight();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    if (ImGui::InvisibleButton("##brush", {side, side})) canvas_.choose(layer(), symbol);
    if (!ImGui::IsItemVisible()) return;
    const bool chosen = canvas_.toolbox().symbol == symbol;
    landmark("brush " + symbol_text(symbol), chosen ? "chosen" : "");
    widgets::tooltip("Paint with " + symbol_text(symbol), "Q, E");
    art_.draw_swatch(layer(), symbol, corner, side);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (chosen) {
        list.AddRectFilled(corner, {corner.x + ImGui::GetContentRegionAvail().x, corner.y + side},
                           color(Tone::accent, 0.2F), px(3));
    }
    list.AddRect({corner.x + 1, corner.y + 1}, {corner.x + side - 1, corner.y + side - 1},
                 color(chosen                   ? Tone::accent
                       : ImGui::IsItemHovered() ? Tone::text
                                                : Tone::line),
                 0, 0, px(2));
}

void BlueprintRulesPanel::draw_symbol_field(Symbol symbol, int index) {
    const FontScope font(Font::mono);
    std::string text = symbol_text(symbol);
    ImGui::SetNextItemWidth(px(28));
    const bool typed = widgets::input_text("##symbol", text, "", ImGuiInputTextFlags_AutoSelectAll);
    landmark("symbol " + symbol_text(symbol));
    const std::optional<Symbol> wanted = last_symbol(text);
    if (!typed || !wanted || wanted == symbol) return;
    Blueprint blueprint = file().value;
    if (change_symbol(layer_of(blueprint, layer()), index, *wanted)) {
        set_blueprint(editor_.workspace(), file().path, blueprint, field_edit("Change symbol"));
        if (canvas_.toolbox().symbol == symbol) canvas_.toolbox().symbol = *wanted;
    } else {
        ImGui::BeginTooltip();
        widgets::text(fmt::format("Another rule has {}.", symbol_text(*wanted)), Tone::warning);
        ImGui::EndTooltip();
    }
}

void BlueprintRulesPanel::draw_actions(const BlueprintRule& rule, int index) {
    const std::vector<double> odds = action_odds(rule);
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, px(2, 1));
    if (ImGui::BeginTable("##actions", 5)) {
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, px(6));
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch);
        for (const float width : {px(34), px(46), ImGui::GetFrameHeight()}) {
            ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, width);
        }
        for (int row = 0; row < std::ssize(odds); ++row) {
            BlueprintRule changed = rule;
            BlueprintAction& action = changed.actions[row];
            const std::string name = symbol_text(rule.symbol) + "=" + action_text(action);
            ImGui::PushID(row);
            ImGui::TableNextRow();
            ImGui::TableSetColumnIndex(1);
            if (const auto chosen = action_combo(action_text(action), ImGui::GetContentRegionAvail().x)) {
                action = {chosen->verb, chosen->target, action.weight};
                store(changed, index, "Change action");
            }
            ImGui::TableNextColumn();
            if (weight_cell("weight of " + name, action.weight)) store(changed, index, field_edit("Change weight"));
            ImGui::TableNextColumn();
            odds_cell("odds of " + name, odds[row], Tone::accent);
            ImGui::TableNextColumn();
            if (widgets::icon_button(icon::close, "Remove this outcome")) {
                changed.actions.erase(changed.actions.begin() + row);
                store(changed, index, "Remove outcome");
            }
            ImGui::PopID();
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

void BlueprintRulesPanel::draw_undefined() {
    constexpr std::size_t most_shown = 16;
    const std::uint64_t revision = editor_.workspace().revision(file().path);
    if (undefined_path_ != file().path || undefined_revision_ != revision) {
        undefined_path_ = file().path;
        undefined_revision_ = revision;
        undefined_ = {undefined_symbols(file().value.tiles), undefined_symbols(file().value.prefabs)};
    }
    for (std::size_t index = 0; index < std::min(undefined_[layer()].size(), most_shown); ++index) {
        const Symbol symbol = undefined_[layer()][index];
        ImGui::PushID(symbol_text(symbol).c_str());
        ImGui::AlignTextToFramePadding();
        widgets::text(fmt::format("{}  {}", icon::error, symbol_text(symbol)), Tone::error);
        ImGui::SameLine(0, px(10));
        if (const auto action = action_combo("has no rule: choose…", ImGui::GetContentRegionAvail().x))
            add(*action, symbol);
        ImGui::PopID();
    }
}

std::optional<BlueprintAction> BlueprintRulesPanel::action_combo(const std::string& shown, float width) {
    ImGui::SetNextItemWidth(std::max(width, 1.0F));
    ImGui::SetNextWindowSizeConstraints({std::max(width, px(220)), 0}, {std::max(width, px(320)), px(320)});
    if (!widgets::begin_combo("##action", shown)) return std::nullopt;
    std::optional<BlueprintAction> chosen = action_list();
    ImGui::EndCombo();
    return chosen;
}

std::optional<BlueprintAction> BlueprintRulesPanel::action_list() {
    if (ImGui::IsWindowAppearing()) {
        search_.clear();
        ImGui::SetKeyboardFocusHere();
    }
    const bool free_names = layer() == tile_layer && !find_world(editor_.workspace());
    ImGui::SetNextItemWidth(-1);
    const bool entered = widgets::input_text("##search", search_, free_names ? "Name of a tile" : "Search",
                                             ImGuiInputTextFlags_EnterReturnsTrue);
    const std::vector<BlueprintAction> actions = matching_actions();
    if (actions.empty()) widgets::text("Nothing matches.", Tone::muted);
    std::optional<BlueprintAction> chosen;
    if (entered && !actions.empty()) {
        chosen = actions.front();
        ImGui::CloseCurrentPopup();
    }
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(actions.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            if (widgets::selectable(action_text(actions[row]))) chosen = actions[row];
            widgets::tooltip(verb_meaning(actions[row].verb));
        }
    }
    return chosen;
}

std::vector<BlueprintAction> BlueprintRulesPanel::matching_actions() const {
    const Workspace& workspace = editor_.workspace();
    std::vector<BlueprintAction> actions =
        possible_actions(file().value, layer(), find_world(workspace), workspace.catalog().value, trimmed(search_));
    const auto offer = [&](BlueprintVerb verb, const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            if (name != blueprint_name(file().path) && std::ranges::count(actions, BlueprintAction{verb, name}) == 0)
                actions.push_back({verb, name});
        }
    };
    if (workspace.manifest().value.format >= 2 && layer() == prefab_layer)
        offer(BlueprintVerb::stamp, file_stems(workspace, DocumentKind::blueprint));
    if (workspace.manifest().value.format >= 2 && layer() == tile_layer) {
        offer(BlueprintVerb::set, kind_names(workspace));
        offer(BlueprintVerb::set_if_empty, kind_names(workspace));
    }
    const Query query(search_);
    std::erase_if(actions, [&](const BlueprintAction& action) { return !query.matches(action_text(action)); });
    return actions;
}

void BlueprintRulesPanel::store(const BlueprintRule& rule, int index, const Edit& edit) {
    Blueprint blueprint = file().value;
    layer_of(blueprint, layer()).rules[index] = rule;
    set_blueprint(editor_.workspace(), file().path, blueprint, edit);
}

void BlueprintRulesPanel::add(const BlueprintAction& action, std::optional<Symbol> symbol) {
    Blueprint blueprint = file().value;
    if (symbol) {
        layer_of(blueprint, layer()).rules.push_back({*symbol, {action}});
    } else {
        symbol = add_rule(blueprint, layer(), {action});
    }
    if (set_blueprint(editor_.workspace(), file().path, blueprint, "Add rule")) canvas_.choose(layer(), *symbol);
}

}  // namespace tile2d::editor
