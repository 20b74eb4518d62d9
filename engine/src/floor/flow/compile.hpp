#pragma once

#include <functional>
#include <memory>
#include <tile2d/floor/flow_fit.hpp>

#include "content/flow/flow_case.hpp"
#include "floor/flow/graph.hpp"
#include "floor/tables.hpp"

namespace tile2d::floor_stages {

/// Whether some flow, sound or not, claims the depth.
bool flows_cover(const Library& library, int depth);

/// Fills in FloorTables::flows. Any error means that the tables must not be used.
Diagnostics compile_flows(const std::shared_ptr<FloorTables>& tables);

/// Without its spares. `flow` is an index into Library::flows.
FlowTables compile_flow(const FloorTables& tables, int flow);

/// The rooms that a node's `tag` or `room` admits, whatever their weight and depth.
std::vector<int> rooms_admitted(const Library& library, const FlowNode& node);

/// `words` such as " when `shop` is absent" tell an outcome from the others. False asks for no more.
using OutcomeVisit = std::function<bool(const ForcedOutcome& outcome, const std::string& words)>;

/// The largest and the smallest counts, with every outcome of a few chances or a sample of many.
void for_each_outcome(const FlowTables& flow, const Flow& lines, const OutcomeVisit& visit);

/// Reports the first reason, short of space, why some outcome cannot be a floor.
void check_outcomes(const FloorTables& tables, const FlowTables& flow, const FlowCase& subject);

/// By index in Flow::nodes.
std::vector<std::vector<NodeRoom>> fit_rooms_to_nodes(const FloorTables& tables, const FlowTables& flow);

}  // namespace tile2d::floor_stages
