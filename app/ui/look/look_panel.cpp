#include "ui/look/look_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "model/preview/preview.hpp"
#include "model/wording.hpp"
#include "model/workspace/taken_names.hpp"
#include "model/workspace/typed_documents.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/forms/list_items.hpp"
#include "ui/forms/small_fields.hpp"
#include "ui/look/tilesets_form.hpp"
#include "ui/shell/editor.hpp"
#include "ui/style/icons.hpp"
#include "ui/widgets/landmarks.hpp"

namespace tile2d::editor {

LookPanel::LookPanel(OpenLook& look)
    : Panel({.id = "look", .title = "Look", .icon = icon::image, .main = true}),
      look_(look),
      coverage_(look.editor.jobs()) {
    look.editor.on_frame([this] {
        coverage_.rest_unless_asked();
        follow_reveal();
    });
}

void LookPanel::follow_reveal() {
    const Selection& selection = look_.editor.workspace().selection();
    if (std::exchange(followed_reveal_, selection.reveal.serial) == selection.reveal.serial ||
        selection.reveal.path != selection.look || !look_.refresh())
        return;
    const SharedFile<Look> file = edited_file<Look>(look_.editor.workspace(), selection.look);
    page_ = tilesets_page;
    const auto consider = [&](RuleAddress address, const std::string& pointer) {
        if (file->places.find(pointer).line > selection.reveal.location.line) return;
        look_.chosen = address;
        page_ = rules_page;
    };
    for (int layer = 0; layer < std::ssize(look_.value.layers); ++layer) {
        consider({layer}, fmt::format("/layers/{}", layer));
        for (int rule = 0; rule < std::ssize(look_.value.layers[layer].rules); ++rule)
            consider({layer, rule}, fmt::format("/layers/{}/rules/{}", layer, rule));
    }
    look_.editor.reveal_panel("look");
}

void LookPanel::later(const char* label, std::function<void(Look&)> change) {
    pending_ = [this, label, change = std::move(change)] {
        change(look_.value);
        look_.store(label);
    };
}

void LookPanel::draw() {
    Workspace& workspace = look_.editor.workspace();
    const bool editable = look_.refresh();
    const std::string path = workspace.selection().look;
    if (path.empty()) {
        if (widgets::empty_state(icon::image, "No art yet",
                                 "Drop a PNG file of tiles on the window. Rules then dress every floor with it.",
                                 "Add Tileset…"))
            look_.editor.run("look.add_tileset");
        return;
    }
    focus_document(workspace, path);
    draw_header();
    if (!editable) return broken_file_note(path, edited_file<Look>(workspace, path)->diagnostics);
    widgets::segmented("##look_page", page_, {"Rules", "Tilesets", "Bare Cells"}, ImGui::GetContentRegionAvail().x);
    if (page_ == rules_page) {
        draw_rule_buttons();
        if (ImGui::BeginChild("rules", {0, std::max(ImGui::GetContentRegionAvail().y * 0.3F, px(60))})) draw_list();
        ImGui::EndChild();
        ImGui::Separator();
    }
    ImGui::PushID(page_);
    if (ImGui::BeginChild("page"))
        page_ == rules_page ? form_.draw() : page_ == tilesets_page ? draw_tilesets(look_) : draw_bare_spots();
    ImGui::EndChild();
    ImGui::PopID();
    if (pending_) std::exchange(pending_, {})();
}

void LookPanel::draw_header() {
    Workspace& workspace = look_.editor.workspace();
    ImGui::SetNextItemWidth(
        std::max(ImGui::GetContentRegionAvail().x - 3 * ImGui::GetFrameHeightWithSpacing() - px(12), px(40)));
    if (widgets::begin_combo("##looks", stem_of(workspace.selection().look) +
                                            (look_.value.like.empty() ? "" : ", like " + look_.value.like))) {
        for (const std::string& path : workspace.paths(DocumentKind::look)) {
            if (widgets::selectable(stem_of(path), path == workspace.selection().look)) workspace.select(path);
        }
        ImGui::EndCombo();
    }
    for (const char* id : {"look.new", "look.rename", "look.delete"}) {
        ImGui::SameLine();
        widgets::command_button(look_.editor, id);
    }
}

void LookPanel::draw_rule_buttons() {
    RuleAddress& chosen = look_.chosen;
    if (widgets::button("Add Rule")) {
        later("Add rule", [&chosen](Look& look) {
            LookRule rule{.name = "rule", .pattern = Grid<PatternCell>({3, 3})};
            rule.pattern[{1, 1}] = {"floor"};
            chosen = add_rule(look, chosen, std::move(rule));
        });
    }
    widgets::same_line_or_wrap(px(80));
    if (widgets::button("Add Layer")) {
        later("Add layer", [&chosen](Look& look) {
            look.layers.push_back({.name = free_layer_name(look, "layer")});
            chosen = {static_cast<int>(look.layers.size()) - 1};
        });
    }
    widgets::same_line_or_wrap(px(90));
    if (widgets::button("Template…")) look_.editor.run("look.template");
    widgets::same_line_or_wrap();
    ImGui::BeginDisabled(chosen.rule < 0);
    if (widgets::icon_button(icon::duplicate, "Duplicate Rule"))
        later("Duplicate rule",
              [&chosen](Look& look) { chosen = add_rule(look, chosen, look.layers[chosen.layer].rules[chosen.rule]); });
    ImGui::EndDisabled();
    widgets::same_line_or_wrap();
    ImGui::BeginDisabled(chosen.layer < 0);
    if (widgets::icon_button(icon::trash, chosen.rule < 0 ? "Delete Layer" : "Delete Rule")) {
        later(chosen.rule < 0 ? "Delete layer" : "Delete rule", [at = chosen](Look& look) {
            std::vector<LookRule>& rules = look.layers[at.layer].rules;
            at.rule < 0 ? static_cast<void>(look.layers.erase(look.layers.begin() + at.layer))
                        : static_cast<void>(rules.erase(rules.begin() + at.rule));
        });
    }
    ImGui::EndDisabled();
}

/// The topmost layer first, as it is drawn. Only the chosen one lists its rules.
void LookPanel::draw_list() {
    const int open = look_.chosen.layer;
    if (look_.value.layers.empty())
        widgets::wrapped_text("No rules yet. A template is the quickest start.", Tone::muted);
    for (int layer = static_cast<int>(look_.value.layers.size()) - 1; layer >= 0; --layer) {
        draw_row({layer});
        for (int rule = 0; layer == open && rule < std::ssize(look_.value.layers[layer].rules); ++rule)
            draw_row({layer, rule});
    }
}

void LookPanel::take_drop(RuleAddress onto) {
    if (!ImGui::BeginDragDropTarget()) return;
    const ImGuiPayload* payload = ImGui::AcceptDragDropPayload("rule");
    ImGui::EndDragDropTarget();
    if (!payload) return;
    RuleAddress from;
    std::memcpy(&from, payload->Data, sizeof from);
    const std::vector<LookLayer>& layers = look_.value.layers;
    if (from.layer >= std::ssize(layers) || from.rule >= std::ssize(layers[from.layer].rules)) return;
    later(from.rule < 0 ? "Move layer" : "Move rule", [this, from, onto](Look& look) {
        if (from.rule >= 0) {
            look_.chosen = move_rule(look, from, onto);
            return;
        }
        LookLayer layer = std::move(look.layers[from.layer]);
        look.layers.erase(look.layers.begin() + from.layer);
        look.layers.insert(look.layers.begin() + onto.layer, std::move(layer));
        look_.chosen = {onto.layer};
    });
}

void LookPanel::draw_row(RuleAddress address) {
    LookLayer& layer = look_.value.layers[address.layer];
    LookRule* rule = address.rule < 0 ? nullptr : &layer.rules[address.rule];
    const std::string& name = rule ? rule->name : layer.name;
    bool& enabled = rule ? rule->enabled : layer.enabled;
    const float height = ImGui::GetFrameHeight() + px(2);
    ImGui::PushID(address.layer * 100'000 + address.rule);
    if (list_item(address == look_.chosen, {std::max(ImGui::GetContentRegionAvail().x - height, 1.0F), height}))
        look_.chosen = scrolled_to_ = address;
    landmark((rule ? "rule " : "layer ") + name);
    if (address == look_.chosen && std::exchange(scrolled_to_, address) != address) ImGui::SetScrollHereY();
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload("rule", &address, sizeof address);
        widgets::text(name);
        ImGui::EndDragDropSource();
    }
    take_drop(address);
    const float top = (min.y + max.y - ImGui::GetTextLineHeight()) / 2;
    const Tone tone = enabled && layer.enabled ? Tone::text : Tone::muted;
    if (!rule) {
        const FontScope font(Font::strong);
        put_text({min.x + px(4), top}, max.x - min.x - px(8),
                 fmt::format("{}  {}  ({})", address.layer == look_.chosen.layer ? icon::caret_down : icon::caret_right,
                             name, layer.rules.size()),
                 tone);
    } else if (ImGui::IsRectVisible(min, max)) {
        look_.draw_pattern(rule->pattern, {min.x + px(18), min.y + px(2)}, height - px(4));
        const AtlasPicker* picker = look_.picker(look_.atlas(rule->tileset.empty() ? layer.tileset : rule->tileset));
        if (picker && !rule->variants.empty() && !rule->variants.front().tiles.cells().empty())
            picker->draw_tile(rule->variants.front().tiles.cells().front().tile,
                              {min.x + px(20) + height, min.y + px(2)}, height - px(4));
        const float left = min.x + px(24) + 2 * height;
        put_text({left, top}, max.x - left,
                 rule->chance < Fixed::whole(1) ? fmt::format("{}  {}", name, percent_text(rule->chance)) : name, tone);
    }
    ImGui::SameLine(0, 0);
    if (widgets::icon_button(enabled ? icon::eye : icon::eye_off, enabled ? "Switch Off" : "Switch On")) {
        enabled = !enabled;
        look_.store("Switch rules");
    }
    ImGui::PopID();
}

void LookPanel::draw_bare_spots() {
    Editor& editor = look_.editor;
    coverage_.ask({editor.workspace().project(), editor.workspace().looks(), editor.preview().depth()});
    const std::vector<BareSpot>* spots = coverage_.answer().get();
    const std::string summary =
        !spots || !coverage_.state().current ? "Looking…"
        : !editor.preview().floor()
            ? "No floor can be built at this depth."
            : fmt::format("{} on {} floors at depth {}.",
                          spots->empty() ? "Rules cover every cell"
                                         : "No rule covers " + counted(spots->size(), "neighbourhood"),
                          floors_for_coverage, editor.preview().depth());
    widgets::wrapped_text(summary);
    landmark("bare cells", summary);
    constexpr std::size_t most_shown = 100;
    for (std::size_t index = 0; spots && index < std::min(spots->size(), most_shown); ++index) {
        const BareSpot& spot = (*spots)[index];
        LookRule rule{.name = spot.kinds[4], .pattern = Grid<PatternCell>({3, 3})};
        std::ranges::transform(spot.kinds, rule.pattern.cells().begin(),
                               [](const std::string& kind) { return PatternCell{kind}; });
        ImGui::PushID(static_cast<int>(index));
        look_.draw_pattern(rule.pattern, ImGui::GetCursorScreenPos(), px(54));
        ImGui::Dummy(px(54, 54));
        ImGui::SameLine();
        ImGui::BeginGroup();
        widgets::text(fmt::format("{}, {}", spot.kinds[4], counted(spot.cells, "cell")));
        if (widgets::button("Make a Rule")) {
            later("Add rule", [this, rule](Look& look) { look_.chosen = add_rule(look, {0}, rule); });
            page_ = rules_page;
        }
        ImGui::SameLine();
        if (widgets::button(fmt::format("Show Seed {}", spot.seed), widgets::ButtonStyle::flat))
            editor.preview().set_seed(spot.seed);
        ImGui::EndGroup();
        ImGui::PopID();
    }
}

}  // namespace tile2d::editor
