#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ui/blueprint/blueprint_canvas.hpp"

namespace tile2d::editor {

/// The rules of the layer that is being painted, which are also its palette.
class BlueprintRulesPanel final : public Panel {
public:
    BlueprintRulesPanel(Editor& editor, BlueprintCanvas& canvas, SymbolArt& art);

    void draw() override;

private:
    int layer() const { return canvas_.toolbox().layer; }
    const BlueprintFile& file() const;
    void draw_rule(const BlueprintRule& rule, int index);
    void draw_brush_button(Symbol symbol);
    void draw_symbol_field(Symbol symbol, int index);
    void draw_actions(const BlueprintRule& rule, int index);
    void draw_undefined();
    /// A combo box that shows `shown`. Returns the action that was chosen from it in this frame.
    std::optional<BlueprintAction> action_combo(const std::string& shown, float width);
    std::optional<BlueprintAction> action_list();
    std::vector<BlueprintAction> matching_actions() const;
    void store(const BlueprintRule& rule, int index, const Edit& edit);
    void add(const BlueprintAction& action, std::optional<Symbol> symbol);

    Editor& editor_;
    BlueprintCanvas& canvas_;
    SymbolArt& art_;
    std::string search_;
    std::optional<std::uint64_t> undefined_revision_;
    /// By layer.
    std::array<std::vector<Symbol>, 2> undefined_;
    std::string undefined_path_;
};

}  // namespace tile2d::editor
