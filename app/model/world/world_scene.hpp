#pragma once

#include <memory>
#include <optional>
#include <string>
#include <tile2d/content/project.hpp>
#include <tile2d/look/looks.hpp>
#include <tile2d/world/generator.hpp>
#include <tile2d/world/picture.hpp>

#include "model/world/world_camera.hpp"

namespace tile2d::editor {

/// All that decides what a picture of the world shows. Any thread may use a copy.
struct WorldScene {
    std::shared_ptr<const Project> project;
    std::shared_ptr<const SpriteLibrary> sprites;
    WorldGenerator generator;
    Seed seed = default_seed;
    WorldPasses passes;
    /// Null when no look dresses the world.
    std::shared_ptr<const Looks> looks;
};

/// Paints areas of a scene at one zoom. Pictures of neighbouring areas fit together without a seam.
class WorldScenePainter {
public:
    WorldScenePainter(const WorldScene& scene, WorldZoom zoom);

    /// The sides of `area` are multiples of the zoom's `cells`.
    Framebuffer paint(Rect area) const;

private:
    WorldScene scene_;
    WorldZoom zoom_;
    WorldPainter painter_;
};

/// What there is to say about one cell.
struct WorldCell {
    std::string tile;
    /// Empty in the sky.
    std::string layer;
    std::optional<int> layer_index;
    std::optional<Structure> structure;
    /// Empty for none.
    std::string entity;
};

WorldCell inspect_cell(const WorldScene& scene, Point cell);

}  // namespace tile2d::editor
