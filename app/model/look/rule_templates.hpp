#pragma once

#include <span>
#include <string>
#include <tile2d/content/look.hpp>

// The usual layouts of auto-tiling art, as rules.
namespace tile2d::editor {

enum class RuleTemplate : std::uint8_t { box, edges, corners, dual, blob, quarters };

struct TemplateFacts {
    const char* title;
    /// The block of tiles that it takes in an atlas.
    Size tiles;
    const char* layout;
};

/// By RuleTemplate.
std::span<const TemplateFacts> rule_templates();

struct TemplateUse {
    RuleTemplate shape = RuleTemplate::box;
    /// What it dresses, as a pattern names it.
    std::string what;
    /// With its tile size spelt out.
    LookTileset tileset;
    int columns = 1;
    /// The block's top left tile.
    Point origin;
};

/// Why it cannot be used so; empty when it can. `grid` is the atlas's columns and rows.
std::string template_objection(const TemplateUse& use, Size grid);

/// Adds a layer on top with the template's rules, and the tileset of quarter tiles that it may need.
void add_template(Look& look, const TemplateUse& use);

}  // namespace tile2d::editor
