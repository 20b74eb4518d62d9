#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tile2d/content/catalog.hpp>
#include <tile2d/content/world_files.hpp>
#include <tile2d/world/stamp.hpp>
#include <vector>

#include "world/noise.hpp"

// A world with its names resolved. Each `key` hashes what a feature is and its name, never its place in a list.
namespace tile2d {

/// Below every cell that can be generated, with room to spare for arithmetic.
inline constexpr int bottomless = -2'100'000'000;

struct FieldPlan {
    std::uint64_t key = 0;
    Noise noise;
    FieldCut cut;
};

struct CoverPlan {
    TileId tile = empty_tile;
    int depth = 0;
};

struct FloodPlan {
    TileId tile = empty_tile;
    int level = 0;
};

struct LayerPlan {
    std::uint64_t key = 0;
    int top = 0;
    int relief = 0;
    Noise edge;
    TileId fill = empty_tile;
    std::vector<CoverPlan> cover;
    std::vector<FieldPlan> patches;
    std::vector<FieldPlan> caves;
    std::optional<TileId> floor;
    std::optional<FloodPlan> flood;
};

struct VeinPlan {
    std::uint64_t key = 0;
    int layer = 0;
    TileId tile = empty_tile;
    Vein shape;
};

struct ReplacementPlan {
    std::uint64_t key = 0;
    TileId tile = empty_tile;
    Fixed chance;
};

struct PillarPlan {
    std::uint64_t key = 0;
    int layer = 0;
    TileId tile = empty_tile;
    Pillar shape;
    std::vector<ReplacementPlan> replace;
};

struct PlacementPlan {
    std::uint64_t key = 0;
    int layer = 0;
    /// Its place in the layer's `blueprints`.
    int index = 0;
    Stamp stamp;
    Footing footing = Footing::buried;
    Fixed chance;
    int sink = 0;
    /// The size of a site: the spacing, or the blueprint where that is larger.
    Size pitch;
    /// The heights that its sites cover.
    Interval heights;
    /// The columns that touch the ground, or the ceiling. Never empty.
    std::vector<int> base;
};

struct WorldPlan {
    World world;
    /// By TileId.
    std::array<bool, 256> solid{};
    std::optional<FloodPlan> sea;
    std::vector<LayerPlan> layers;
    std::vector<VeinPlan> veins;
    std::vector<PillarPlan> pillars;
    /// Where two would overlap, the earlier one stays.
    std::vector<PlacementPlan> placements;
    /// By id, the entities that say what they stand on.
    std::map<std::string, Entity> choosy_entities;

    /// The lowest and the highest y that a cell of `layer` can have.
    Interval reach(int layer) const;
};

WorldPlan plan_world(const WorldFiles& files);

}  // namespace tile2d
