#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <set>
#include <tile2d/floor/explain.hpp>

#include "floor/flow/compile.hpp"
#include "floor/flow/doors.hpp"

namespace tile2d {
namespace floor_stages {
namespace {

std::string misfit_words(RoomFit fit, const FlowGraph& graph, int vertex, const RoomTables& room, int width) {
    switch (fit) {
        case RoomFit::too_few_doors: {
            const int doors = link_capacity(room.poses[0], width, graph.flow->body_height);
            return fmt::format("has doors for {} link{}, and the node needs {}", doors, doors == 1 ? "" : "s",
                               graph.vertices[vertex].degree);
        }
        case RoomFit::wrong_doors:
            return "lacks doors of the kinds or on the sides that the links ask for";
        case RoomFit::no_way_through:
            return "has no doors that lead to one another as the links need, with the jumps of `moves`";
        default:
            return "has no place to stand for the start or the exit";
    }
}

/// A hash of all that fit_of() reads of one link.
std::uint64_t demand_key(const FlowGraph& graph, End end) {
    const Edge& edge = graph.edges[end.edge];
    const DoorDemand& demand = graph.demand_at(end);
    return Dice{demand.sides}
        .with(demand.kinds)
        .with(Point{demand.kind, edge.link->width})
        .with(Point{edge.near_end == end.end ? 1 : 0, edge.needs_back ? 1 : 0})
        .bits();
}

/// The graph of a floor, read back from its rooms and corridors.
FlowGraph graph_of(const Floor& floor, const FlowTables& flow) {
    FlowGraph graph;
    graph.flow = &flow;
    graph.start = floor.start_room;
    graph.exit = floor.exit_room;
    for (const PlacedRoom& room : floor.rooms) {
        graph.vertices.push_back(
            {static_cast<int>(std::ranges::find(flow.nodes, room.node, &NodeTables::node) - flow.nodes.begin()),
             room.ordinal});
    }
    for (const Corridor& way : floor.corridors) {
        graph.add_edge(
            way.from, way.to,
            way.link < 0 ? graph.node_of(way.from).inner : *std::ranges::find(flow.links, way.link, &LinkTables::link));
    }
    graph.list_ends();
    if (flow.body_height > 0) graph.orient();
    return graph;
}

std::string why_not_here(const Floor& floor, const FlowGraph& graph, int vertex, int index) {
    const FloorTables& tables = FloorTables::of(floor.content);
    const Room& room = tables.rooms[index];
    if (room.weight == 0) return "It is shelved: its weight is 0.";
    if (!tables.room_tables[index]) return "It does not appear at this depth.";
    if (index == floor.rooms[vertex].room) return {};
    const RoomFit fit = fit_of(graph, vertex, *tables.room_tables[index]);
    if (fit != RoomFit::fits)
        return fmt::format(
            "It {}.", misfit_words(fit, graph, vertex, *tables.room_tables[index], tables.settings.corridor_width));
    const int limit = limit_of(room, graph.flow->repeats);
    if (limit > 0 && std::ranges::count(floor.rooms, index, &PlacedRoom::room) >= limit)
        return fmt::format("Other nodes had used up its limit of {}.", limit);
    const bool beside =
        std::ranges::any_of(graph.ends_of(vertex), [&](End end) { return floor.rooms[end.other].room == index; });
    return beside && graph.flow->repeats == Repeats::apart ? "It would be linked to its own copy." : "";
}

}  // namespace

std::vector<std::vector<NodeRoom>> fit_rooms_to_nodes(const FloorTables& tables, const FlowTables& flow) {
    const Flow& lines = tables.library->flows[flow.flow];
    std::vector<std::vector<NodeRoom>> fits(lines.nodes.size());
    // By node and room, whether it has fitted so far.
    std::vector<std::vector<bool>> fitted(lines.nodes.size());
    for (std::size_t node = 0; node < fits.size(); ++node) {
        for (const int room : rooms_admitted(*tables.library, lines.nodes[node])) {
            NodeRoom& fit = fits[node].emplace_back(NodeRoom{room});
            if (tables.rooms[room].weight <= 0) {
                fit = {room, RoomFit::shelved, "is shelved with a weight of 0"};
            } else if (!tables.room_tables[room]) {
                fit = {room, RoomFit::other_depth, "does not appear at this depth"};
            }
        }
        fitted[node].resize(fits[node].size());
    }
    FlowGraph graph;
    // Vertices whose links ask for the same doors fit the same rooms.
    std::set<std::vector<std::uint64_t>> seen;
    for_each_outcome(flow, lines, [&](const ForcedOutcome& outcome, const std::string&) {
        for (int redraw = 0; redraw < 4; ++redraw) {
            graph.expand(flow, Dice{0}, redraw, outcome);
            if (graph.fault()) continue;
            if (flow.body_height > 0) graph.orient();
            for (int vertex = 0; vertex < graph.size(); ++vertex) {
                const int node = graph.node_of(vertex).node;
                std::vector<std::uint64_t> links{static_cast<std::uint64_t>(node), vertex == graph.start,
                                                 vertex == graph.exit};
                for (const End end : graph.ends_of(vertex)) links.push_back(demand_key(graph, end));
                std::sort(links.begin() + 3, links.end());
                if (!seen.insert(std::move(links)).second) continue;
                for (std::size_t i = 0; i < fits[node].size(); ++i) {
                    NodeRoom& room = fits[node][i];
                    if (!tables.room_tables[room.room]) continue;
                    const RoomFit fit = fit_of(graph, vertex, *tables.room_tables[room.room]);
                    if (fit == RoomFit::fits) fitted[node][i] = true;
                    if (fit != RoomFit::fits)
                        room = {room.room, fit,
                                misfit_words(fit, graph, vertex, *tables.room_tables[room.room],
                                             tables.settings.corridor_width)};
                    if (fitted[node][i] && room.fit != RoomFit::fits) room.fit = RoomFit::sometimes;
                }
            }
        }
        return true;
    });
    return fits;
}

}  // namespace floor_stages

std::vector<std::vector<NodeRoom>> rooms_of_nodes(const FloorContent& content, int flow) {
    const FloorTables& tables = FloorTables::of(content);
    const auto found = std::ranges::find(tables.flows, flow, &floor_stages::FlowTables::flow);
    return found == tables.flows.end() ? std::vector<std::vector<NodeRoom>>{}
                                       : floor_stages::fit_rooms_to_nodes(tables, *found);
}

SlotExplanation explain_room(const Floor& floor, int room) {
    using namespace floor_stages;
    const PlacedRoom& placed = floor.rooms[room];
    if (floor.content.on_grid()) return explain_slot(floor, placed.slot);
    if (floor.flow < 0) return {room, "This room was rolled on its own."};
    const FloorTables& tables = FloorTables::of(floor.content);
    const FlowGraph graph = graph_of(floor, *std::ranges::find(tables.flows, floor.flow, &FlowTables::flow));
    const Flow& flow = floor.content.flows()[floor.flow];
    const FlowNode& node = flow.nodes[placed.node];
    SlotExplanation result{room};
    double total = 0;
    for (const int index : rooms_admitted(*tables.library, node)) {
        std::string reason = why_not_here(floor, graph, room, index);
        const double weight = reason.empty() ? tables.rooms[index].weight : 0;
        total += weight;
        result.candidates.push_back({index, weight, std::move(reason)});
    }
    for (RoomCandidate& candidate : result.candidates) candidate.odds /= total;
    std::ranges::stable_sort(result.candidates, std::greater{}, &RoomCandidate::odds);
    const auto count = std::ranges::count(floor.rooms, placed.node, &PlacedRoom::node);
    result.summary = fmt::format(
        "This is {}the node {} of the flow {}. Among the rooms that fit it, it drew {} at odds of {:.1f}%.{}",
        count > 1 ? fmt::format("room {} of {} of ", placed.ordinal + 1, count) : "", node.name, flow.name,
        floor.room_of(placed).name, 100 * std::ranges::find(result.candidates, placed.room, &RoomCandidate::room)->odds,
        floor.spare ? " The seed found no layout of its own, and took a spare one." : "");
    return result;
}

}  // namespace tile2d
