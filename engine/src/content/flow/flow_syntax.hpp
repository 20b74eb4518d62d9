#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <tile2d/content/flow.hpp>
#include <vector>

#include "content/text/words.hpp"

// What the reader and the writer of flows share.
namespace tile2d {

/// In the order in which a new file lists them.
enum class FlowKey : std::uint8_t { key, weight, depth, theme, corridor, repeats, shaft, node, link, branch };

inline constexpr std::array<std::string_view, 10> flow_keys{"key",     "weight", "depth", "theme", "corridor",
                                                            "repeats", "shaft",  "node",  "link",  "branch"};
inline constexpr std::array<std::string_view, 9> node_keys{"tag",   "room",   "start", "exit", "count",
                                                           "shape", "chance", "key",   "at"};
inline constexpr std::array<std::string_view, 10> link_keys{"from",    "door", "side", "length", "width",
                                                            "one_way", "fill", "gate", "key",    "key_in"};
inline constexpr std::array<std::string_view, 3> flow_repeats_words{"any", "apart", "never"};
inline constexpr std::array<std::string_view, 2> node_shape_words{"row", "tree"};
inline constexpr std::array<std::string_view, 4> link_side_words{"north", "east", "south", "west"};

/// `key=value`, or a word by itself.
struct FlowOption {
    /// In lower case when it is `known`.
    std::string key;
    bool known = false;
    std::optional<std::string> value;
    /// As typed: a view into the line.
    std::string_view source;
    Location location;
};

/// A line that is neither blank nor a comment.
struct FlowLine : WordLine {
    FlowKey key = FlowKey::node;
    /// Of a node, a link or a branch: how many words stand before its options.
    std::size_t head = 0;
    std::vector<FlowOption> options;
};

/// Nothing for a line that says nothing, or that is too faulty to read.
std::optional<FlowLine> read_flow_line(const Line& line, Reporter& reporter);

FlowNode read_flow_node(const FlowLine& line, Reporter& reporter);
FlowLink read_flow_link(const FlowLine& line, Reporter& reporter);
/// Any other line.
void read_flow_setting(const FlowLine& line, Flow& flow, Reporter& reporter);

}  // namespace tile2d
