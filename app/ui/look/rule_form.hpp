#pragma once

#include <string>

#include "ui/look/open_look.hpp"

namespace tile2d::editor {

/// The pattern, the tiles and the options of the chosen rule, or the settings of the chosen layer.
class RuleForm {
public:
    explicit RuleForm(OpenLook& look) : look_(look) {}
    void draw();

private:
    void draw_layer(LookLayer& layer);
    void draw_pattern(LookRule& rule);
    void draw_variants(LookRule& rule, AtlasPicker& picker);
    void draw_tiles(LookRule& rule, const LookLayer& layer);
    void draw_options(LookRule& rule);
    void draw_placing(LookRule& rule);

    OpenLook& look_;
    /// What a click on the pattern asks for.
    std::string word_ = "wall";
    bool blocks_are_stamps_ = false;
};

}  // namespace tile2d::editor
