#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "model/tools/blueprint_sheet.hpp"
#include "ui/blueprint/symbol_art.hpp"
#include "ui/canvas/canvas_view.hpp"

namespace tile2d::editor {

/// The blueprint that the panels show. Null, after drawing an empty state, when there is none.
const BlueprintFile* current_blueprint_or_hint(Editor& editor);

class BlueprintCanvas final : public Panel {
public:
    /// Adds its commands and its part of the status bar too.
    BlueprintCanvas(Editor& editor, SymbolArt& art);

    void draw() override;
    const CanvasView& view() const { return view_; }
    Toolbox& toolbox() { return view_.easel().toolbox; }
    /// Takes up the symbol as the brush.
    void choose(int layer, Symbol symbol);

private:
    /// All that the picture depends on.
    struct Inputs {
        std::uint64_t drawing = 0;
        std::uint64_t art = 0;
        std::uint64_t checks = 0;
        Camera camera;
        int layer = 0;
        bool grid = false;
        Color backdrop;

        friend bool operator==(const Inputs&, const Inputs&) = default;
    };

    void add_commands();
    void keep_brush_defined();
    void step_brush(int steps);
    void draw_toolbar();
    void paint_picture(const Drawing& drawing);
    void draw_symbols(const Drawing& drawing) const;
    Rect visible_cells(const Drawing& drawing) const;
    std::string rule_text(int layer, Symbol symbol) const;
    std::string describe_hovered() const;

    Editor& editor_;
    SymbolArt& art_;
    BlueprintSheet sheet_;
    CanvasView view_;
    Framebuffer pixels_;
    Picture picture_;
    std::optional<Inputs> drawn_;
    /// The blueprint that the brush was last fitted to.
    std::string brush_path_;
};

}  // namespace tile2d::editor
