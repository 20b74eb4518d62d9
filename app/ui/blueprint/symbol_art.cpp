#include "ui/blueprint/symbol_art.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <tile2d/render/shapes.hpp>
#include <tile2d/world/stamp.hpp>
#include <utility>
#include <vector>

#include "model/tools/blueprint_rules.hpp"
#include "model/tools/blueprint_sheet.hpp"
#include "model/tools/blueprint_variants.hpp"
#include "ui/forms/entity_pictures.hpp"

namespace tile2d::editor {
namespace {

constexpr int swatch_side = world_sprite_scale;
constexpr Color cleared_color{22, 25, 36};
constexpr Color fault_color{214, 60, 70};

/// The sign for "see-through" that painting programs use.
Framebuffer kept_image() {
    Framebuffer image({swatch_side, swatch_side});
    for_each_cell(image.bounds(), [&](Point at) {
        image[at] = (at.x / 8 + at.y / 8) % 2 == 0 ? Color{62, 65, 74} : Color{52, 55, 63};
    });
    return image;
}

Framebuffer fault_image() {
    Framebuffer image({swatch_side, swatch_side});
    for_each_cell(image.bounds(), [&](Point at) { image[at] = (at.x + at.y) % 8 < 3 ? fault_color : cleared_color; });
    return image;
}

}  // namespace

void SymbolArt::refresh(const Blueprint& blueprint) {
    const Workspace& workspace = editor_.workspace();
    const bool same_rules = rules_[tile_layer].rules == blueprint.tiles.rules &&
                            rules_[prefab_layer].rules == blueprint.prefabs.rules && sprites_ == workspace.sprites();
    if (std::exchange(project_revision_, workspace.revision()) == workspace.revision() && same_rules) return;
    World world = world_to_show(blueprint, find_world(workspace), workspace.manifest().value);
    if (same_rules && world == world_ && catalog_ == workspace.catalog().value) return;

    rules_ = {{{blueprint.tiles.rules}, {blueprint.prefabs.rules}}};
    world_ = std::move(world);
    catalog_ = workspace.catalog().value;
    sprites_ = workspace.sprites();
    painter_.emplace(world_, catalog_, *sprites_, swatch_side);
    for (auto& swatches : swatches_) swatches.clear();
    ++revision_;
}

Framebuffer SymbolArt::action_image(const BlueprintAction& action) const {
    if (action.verb == BlueprintVerb::keep) return kept_image();
    const std::optional<TileId> tile = names_tile(action.verb) ? world_.find_tile(action.target) : empty_tile;
    if (!tile) return fault_image();
    if (*tile == empty_tile) return Framebuffer({swatch_side, swatch_side}, cleared_color);
    // The middle of a block of them, which has no lit edge.
    Framebuffer image = cropped(painter_->picture(filled_region(default_seed, {0, 0, 3, 3}, *tile)),
                                {swatch_side, swatch_side, swatch_side, swatch_side});
    if (action.verb == BlueprintVerb::set_if_empty) {
        const Framebuffer kept = kept_image();
        for_each_cell(image.bounds(), [&](Point at) { image[at] = mixed(image[at], kept[at], 130); });
    }
    return image;
}

Framebuffer SymbolArt::tile_image(Symbol symbol, int side) const {
    Framebuffer swatch = fault_image();
    if (const BlueprintRule* rule = rules_[tile_layer].find(symbol)) {
        const std::vector<double> odds = action_odds(*rule);
        double done = 0;
        for (std::size_t index = 0; index < odds.size(); ++index) {
            const int left = static_cast<int>(std::lround(done * swatch_side));
            done += odds[index];
            const Rect stripe{left, 0, static_cast<int>(std::lround(done * swatch_side)) - left, swatch_side};
            if (!stripe.empty()) copy_scaled(swatch, cropped(action_image(rule->actions[index]), stripe), {left, 0});
        }
    }
    Framebuffer image({side, side});
    for_each_cell(image.bounds(), [&](Point at) {
        image[at] = swatch[{at.x * swatch_side / side, at.y * swatch_side / side}];
    });
    return image;
}

Sprite SymbolArt::prefab_sprite(Symbol symbol) const {
    const BlueprintRule* rule = rules_[prefab_layer].find(symbol);
    const BlueprintAction* best = nullptr;
    if (rule) {
        for (const BlueprintAction& action : rule->actions) {
            if (names_entity(action.verb) && (!best || action.weight > best->weight)) best = &action;
        }
        if (!best) return {};
    }
    Framebuffer image({swatch_side, swatch_side}, transparent);
    if (const Entity* entity = best ? catalog_.find(best->target) : nullptr) {
        image = entity_image(*entity, *sprites_, View::top_down);
    } else {
        draw_ellipse(image, {2, 2, swatch_side - 4, swatch_side - 4}, fault_color);
    }
    return {image, {image.width() / 2, image.height()}};
}

void SymbolArt::draw_swatch(int layer, Symbol symbol, ImVec2 corner, float side, ImU32 tint) {
    const auto [kept, added] = swatches_[layer].try_emplace(symbol, editor_);
    if (added) {
        Framebuffer image = layer == tile_layer ? tile_image(symbol, swatch_side) : kept_image();
        if (layer == prefab_layer) blit(image, prefab_sprite(symbol), {swatch_side / 2, swatch_side});
        kept->second.upload(image);
    }
    kept->second.draw(corner, {corner.x + side, corner.y + side}, tint);
}

}  // namespace tile2d::editor
