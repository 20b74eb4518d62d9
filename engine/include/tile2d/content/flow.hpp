#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <tile2d/content/count_range.hpp>
#include <tile2d/content/depth_range.hpp>
#include <tile2d/content/manifest.hpp>
#include <tile2d/content/properties.hpp>
#include <tile2d/content/source_file.hpp>
#include <vector>

namespace tile2d {

enum class NodeShape : std::uint8_t { row, tree };

struct FlowNode {
    std::string name;
    /// Empty until a rename pins it; see seed_key().
    std::string key;
    /// At most one of these two is set. With neither, it draws from the rooms that no flow or rule names.
    std::string tag;
    std::string room;
    bool start = false;
    bool exit = false;
    CountRange count;
    NodeShape shape = NodeShape::row;
    Fixed chance = Fixed::whole(1);
    /// Its place on the canvas, which no floor depends on.
    std::optional<Point> at;

    /// What the generator hashes.
    const std::string& seed_key() const { return key.empty() ? name : key; }

    friend bool operator==(const FlowNode&, const FlowNode&) = default;
};

/// A `link` or a `branch` line.
struct FlowLink {
    /// Node names. A link has one; a branch leaves one room of any of them.
    std::vector<std::string> from;
    std::string to;
    bool branch = false;
    /// The names of the kinds of door at its two ends; empty for any one kind at both.
    std::string from_door;
    std::string to_door;
    /// The way it leaves `from`.
    std::optional<Side> side;
    std::optional<CountRange> length;
    std::optional<int> width;
    bool one_way = false;
    /// Catalog ids.
    std::string fill;
    std::string gate;
    std::string key;
    /// Node names; empty for anywhere before the gate.
    std::vector<std::string> key_in;
    Properties properties;

    friend bool operator==(const FlowLink&, const FlowLink&) = default;
};

/// A graph of rooms that a floor must have.
struct Flow {
    /// The file's stem.
    std::string name;
    /// Empty until a rename pins it; see seed_key().
    std::string key;
    int weight = 1;
    DepthRange depth;
    /// As typed: a theme's name or number. Empty for the theme of the start room.
    std::string theme;
    CountRange corridor{1, 24};
    /// Left out, that of the floor settings.
    std::optional<Repeats> repeats;
    /// The name of the ladder or platform kind that makes upright corridors passable in the side view.
    std::string shaft;
    std::vector<FlowNode> nodes;
    std::vector<FlowLink> links;

    /// What the generator hashes.
    const std::string& seed_key() const { return key.empty() ? name : key; }

    friend bool operator==(const Flow&, const Flow&) = default;
};

/// Its `places` are `/nodes/N`, `/links/N` and the keys of its other lines.
using FlowFile = SourceFile<Flow>;

/// A project's flows. Files are shared, so a copy with one of them replaced is cheap.
struct FlowFiles {
    /// Sorted by path, broken ones included.
    std::vector<std::shared_ptr<const FlowFile>> flows;
};

}  // namespace tile2d
