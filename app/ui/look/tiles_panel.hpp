#pragma once

#include <string>

#include "model/tools/toolbox.hpp"
#include "ui/look/open_look.hpp"
#include "ui/shell/panel.hpp"

namespace tile2d::editor {

/// Painting art by hand: the layers of the open room, and the tiles to paint with.
class TilesPanel final : public Panel {
public:
    TilesPanel(OpenLook& look, Toolbox& toolbox);
    void draw() override;

private:
    void draw_layers();
    void draw_layer(PaintedLayer& layer);
    void draw_layer_options(int index);
    void draw_picker();
    void add_layer();
    void take_brush();
    void store(const char* label);

    OpenLook& look_;
    Toolbox& toolbox_;
    Room room_;
    /// What Toolbox::art is while this panel's tiles are in hand.
    ArtBrush brush_;
    Rect block_;
};

}  // namespace tile2d::editor
