#pragma once

#include <cstdint>
#include <string>
#include <tile2d/content/flow.hpp>
#include <tile2d/floor/floor_content.hpp>
#include <vector>

// Which rooms can serve the nodes of a flow. Why a flow cannot hold is in the diagnostics of compile_floor_content(),
// and marks_of() gives the nodes and links of each.
namespace tile2d {

enum class RoomFit : std::uint8_t {
    fits,
    /// It suits the node in some outcomes of the counts, chances and branches only.
    sometimes,
    shelved,
    other_depth,
    too_few_doors,
    /// It has doors enough, but not of the kinds or on the sides that the links ask for.
    wrong_doors,
    /// In the side view, its doors do not lead to one another as the links need.
    no_way_through,
    too_small,
};

struct NodeRoom {
    /// Index into FloorContent::rooms().
    int room = 0;
    RoomFit fit = RoomFit::fits;
    /// Unless it fits, a clause such as "has doors for 2 links, and the node needs 3".
    std::string why;

    bool can_appear() const { return fit == RoomFit::fits || fit == RoomFit::sometimes; }
};

/// By index in Flow::nodes, each room that the node's `tag` or `room` admits. `flow` is an index into
/// FloorContent::flows(). Empty for a flow that does not cover the depth.
std::vector<std::vector<NodeRoom>> rooms_of_nodes(const FloorContent& content, int flow);

}  // namespace tile2d
