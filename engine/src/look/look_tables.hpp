#pragma once

#include <map>
#include <tile2d/content/look_words.hpp>
#include <tile2d/content/pose.hpp>
#include <tile2d/look/looks.hpp>
#include <vector>

#include "core/pool.hpp"

// Looks as the matcher reads them.

namespace tile2d {

/// What one cell of a pattern asks. A map gets one plane of bits for each that differs.
struct CellTest {
    KindSet kinds;
    bool beyond_edge = false;

    friend bool operator==(const CellTest&, const CellTest&) = default;
};

struct PlacedTest {
    Point offset;
    /// Index into CompiledLook::tests.
    int test = 0;
};

/// A tile of a variant, once the variant is posed.
struct StampPart {
    Point cell;
    /// In pixels: what is left of a pivot that lies between cells.
    Point offset;
    int tile = 0;
    TileFlips flips;
};

struct PosedVariant {
    std::vector<StampPart> parts;
    /// The cells that it reserves, its own among them.
    std::vector<Point> cells;
    /// It closes its cell even if the rule does not stop.
    bool opaque = false;
};

/// A rule's pattern and tiles in one of the poses in which it is tried.
struct RuleForm {
    Pose pose;
    std::vector<PlacedTest> tests;
    std::vector<PosedVariant> variants;
};

struct CompiledRule {
    /// Without its pattern and its variants.
    LookRule options;
    /// Index into Looks::rules().
    int source = 0;
    std::uint64_t key = 0;
    std::uint16_t tileset = 0;
    std::vector<RuleForm> forms;
    Pool variants;
};

/// Looks whose layers agree in all of this share them on a floor.
struct LayerStyle {
    std::string name;
    Fixed opacity;
    Point offset;
    LayerPlace place = LayerPlace::under;
    bool dual = false;

    friend bool operator==(const LayerStyle&, const LayerStyle&) = default;
};

struct CompiledLayer {
    LayerStyle style;
    std::string yields_to;
    std::vector<CompiledRule> rules;
};

struct CompiledLook {
    std::vector<CellTest> tests;
    std::vector<CompiledLayer> layers;
    /// How many cells away a kind can still bear on a tile.
    int reach = 0;
};

struct LookTables {
    Projection projection;
    Size tile_size;
    TileKinds kinds;
    std::vector<std::shared_ptr<const Atlas>> tilesets;
    /// By look, and by name within it.
    std::map<std::string, std::map<std::string, int>, std::less<>> tileset_names;
    std::vector<RuleSource> rules;
    std::vector<CompiledLook> looks;
    /// By theme: the name of its look, and the index in `looks` or -1.
    std::vector<std::string> theme_names;
    std::vector<int> theme_looks;
    int world_look = -1;
};

/// A reserving stamp gives way to a luckier one that it overlaps. After so many rounds the gaps that are left stay.
inline constexpr int reserve_rounds = 3;

/// `tables` has its tilesets, and gains the rules' sources.
CompiledLook compile_look(const Lineage& lineage, std::span<const TileKind> kinds, Size cell, LookTables& tables);

}  // namespace tile2d
