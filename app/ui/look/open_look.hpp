#pragma once

#include <map>
#include <memory>
#include <string>
#include <tile2d/content/look.hpp>
#include <tile2d/look/looks.hpp>
#include <vector>

#include "model/look/look_edits.hpp"
#include "ui/forms/fields.hpp"
#include "ui/widgets/atlas_picker.hpp"

namespace tile2d::editor {

class Editor;

/// What the parts of the Look panel share: this frame's copy of the selected look, and pictures of its tilesets.
class OpenLook {
public:
    explicit OpenLook(Editor& owner) : editor(owner) {}

    /// At the start of drawing. False when there is no look that parses.
    bool refresh();
    /// Hands `value` to the workspace as an edit by the last field.
    void store(const char* label);

    /// Null for an unknown name. An empty one is the look's first.
    std::shared_ptr<const Atlas> atlas(const std::string& tileset) const;
    /// Null for no atlas.
    AtlasPicker* picker(const std::shared_ptr<const Atlas>& atlas);
    /// With those of the looks that it is like.
    std::vector<std::string> tileset_names() const;
    /// The kinds, then the groups.
    std::vector<std::string> pattern_words() const;
    /// A pattern as coloured squares, within the square at `corner`.
    void draw_pattern(const Grid<PatternCell>& pattern, ImVec2 corner, float side) const;

    Editor& editor;
    Look value;
    RuleAddress chosen;
    NameInput input;

private:
    std::string path_;
    std::uint64_t revision_ = 0;
    std::shared_ptr<const Looks> looks_;
    std::map<std::shared_ptr<const Atlas>, AtlasPicker> pickers_;
};

}  // namespace tile2d::editor
