#pragma once

#include <imgui.h>

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/content/catalog.hpp>
#include <tile2d/content/world.hpp>
#include <tile2d/render/sprite_library.hpp>
#include <tile2d/world/picture.hpp>

#include "model/tools/drawing.hpp"
#include "ui/shell/editor.hpp"
#include "ui/widgets/picture.hpp"

namespace tile2d::editor {

/// What each symbol of the current blueprint looks like. A tile rule is a square of stripes, one for each action and
/// as wide as its odds. A prefab rule is its likeliest entity.
class SymbolArt {
public:
    explicit SymbolArt(Editor& editor) : editor_(editor) {}

    /// Call before use in each frame. Cheap while the rules, the world, the catalog and the sprites stay.
    void refresh(const Blueprint& blueprint);
    /// Rises whenever a symbol may look different.
    std::uint64_t revision() const { return revision_; }

    /// `side` pixels square.
    Framebuffer tile_image(Symbol symbol, int side) const;
    /// With its pivot at its foot, at 16 pixels to a cell. Empty for a rule that spawns nothing.
    Sprite prefab_sprite(Symbol symbol) const;
    /// Fills the square at `corner` of the current window.
    void draw_swatch(int layer, Symbol symbol, ImVec2 corner, float side, ImU32 tint = IM_COL32_WHITE);

private:
    Framebuffer action_image(const BlueprintAction& action) const;

    Editor& editor_;
    std::uint64_t revision_ = 0;
    std::optional<std::uint64_t> project_revision_;
    std::array<BlueprintLayer, 2> rules_;
    World world_;
    Catalog catalog_;
    std::shared_ptr<const SpriteLibrary> sprites_;
    std::optional<WorldPainter> painter_;
    std::array<std::map<Symbol, Picture>, 2> swatches_;
};

}  // namespace tile2d::editor
