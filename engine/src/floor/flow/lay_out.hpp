#pragma once

#include "floor/work.hpp"

namespace tile2d::floor_stages {

/// Fills in FloorWork::layout from one of the depth's flows. It always gives one, if need be a spare.
void lay_out_flow(FloorWork& work);

/// The seed's own search, with `effort` times the usual work. False when that is used up.
bool search_layout(FloorWork& work, const FlowTables& flow, Dice dice, int effort = 1,
                   const ForcedOutcome& forced = {});

/// The edges and locks of a graph, without their cells.
void add_links(const FlowGraph& graph, Layout& layout);

}  // namespace tile2d::floor_stages
