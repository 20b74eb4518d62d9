#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tile2d/content/count_range.hpp>
#include <tile2d/content/depth_range.hpp>
#include <tile2d/content/manifest.hpp>
#include <tile2d/content/properties.hpp>
#include <tile2d/content/source_file.hpp>
#include <vector>

namespace tile2d {

class FileSource;
struct Project;

namespace limits {
/// More links than this cannot lie among `flow_rooms` rooms without crossing.
inline constexpr int flow_links = 600;
inline constexpr int corridor_length = 200;
inline constexpr int link_width = 16;
}  // namespace limits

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
    /// The index in `nodes` of the first with that name, or -1.
    int node_named(std::string_view node) const;

    friend bool operator==(const Flow&, const Flow&) = default;
};

/// Its `places` are `/nodes/N`, `/links/N` and the keys of its other lines.
using FlowFile = SourceFile<Flow>;

/// A project's flows. Files are shared, so a copy with one of them replaced is cheap.
struct FlowFiles {
    /// Sorted by path, broken ones included.
    std::vector<std::shared_ptr<const FlowFile>> flows;
};

FlowFile read_flow(std::string path, std::string text);

/// The text of `flow`, with the comments, order, spacing and line ends of `previous`. A node's name holds no comma.
std::string write_flow(const Flow& flow, std::string_view previous = {});

/// Null when there are none, and in format 1. Never throws over content.
std::shared_ptr<const FlowFiles> load_flow_files(const FileSource& files, const Manifest& manifest);

/// What reading found, and what is amiss with the flow's names and with its graph in any outcome of its counts and
/// chances. Whether the rooms can be laid out that way is found by compiling it; see tile2d/floor/flow_fit.hpp.
Diagnostics check_flow(const FlowFile& file, const Project& project);

/// Those of check_flow() for every flow, and the names that flows share.
Diagnostics check_flow_files(const Project& project);

/// True when no depth is left to the grid of slots.
bool flows_cover_every_depth(const Project& project);

/// Indexes into Flow::nodes and Flow::links.
struct FlowMarks {
    std::vector<int> nodes;
    std::vector<int> links;
};

/// The nodes and links that a problem of `file` concerns. Its `cells` hold their columns and lines.
FlowMarks marks_of(const FlowFile& file, const Diagnostic& problem);

}  // namespace tile2d
