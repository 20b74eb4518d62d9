#pragma once

#include <string>
#include <tile2d/content/tile_kinds.hpp>

#include "model/tools/toolbox.hpp"
#include "ui/forms/fields.hpp"

namespace tile2d::editor {

class Editor;

/// What a symbol of the room stands for, such as `water`.
std::string symbol_meaning(const Room& room, const TileKinds& kinds, Symbol symbol);

/// The canvas's buttons for the project's own kinds and the room's `vary` symbols. A right click edits a kind.
class KindBrushes {
public:
    KindBrushes(Editor& editor, Toolbox& toolbox) : editor_(editor), toolbox_(toolbox) {}

    void draw(const Room& room);
    /// Offers the upgrade first, if the project needs it.
    void add(TileKind kind);

private:
    bool brush_button(Symbol symbol, Color fill, const std::string& name, const std::string& hint);
    void draw_new_menu();
    void draw_form();

    Editor& editor_;
    Toolbox& toolbox_;
    NameInput input_;
    /// The kind that the form is about.
    Symbol edited_ = 0;
    bool form_wanted_ = false;
};

}  // namespace tile2d::editor
