#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <set>
#include <tile2d/content/fields.hpp>
#include <tile2d/core/text.hpp>

#include "floor/flow/compile.hpp"
#include "floor/flow/lay_out.hpp"
#include "floor/flow/planarity.hpp"

// Why a flow cannot hold, in words that a designer can act on.

namespace tile2d::floor_stages {
namespace {

/// With no more chances than this, every outcome of them is tried.
constexpr int most_enumerated_chances = 8;
constexpr int sampled_outcomes = 128;
/// An outcome fails only if it does however its branches, trees and rooms are drawn in so many tries.
constexpr int redraws = 24;
/// In the units of Casting::take_work(). Only a large flow with many chances and thousands of rooms to draw from gets
/// there, and is then checked in its first outcomes only. A seed that fails in another takes a spare layout.
constexpr std::int64_t most_casting_work = 10'000'000;

struct Refusal {
    std::string code;
    std::string what;
    std::string advice;
    FlowMarks marks;
};

class OutcomeJudge {
public:
    OutcomeJudge(const FloorTables& tables, const FlowCase& subject, FlowGraph& graph)
        : tables_(tables), subject_(subject), graph_(graph) {}

    std::optional<Refusal> judge(int redraw) {
        if (const auto fault = graph_.fault()) return refusal_for(*fault);
        if (auto refusal = check_crossings()) return refusal;
        if (graph_.flow->body_height > 0) graph_.orient();
        if (const int vertex = casting_.cast_all(tables_, graph_, redraw); vertex >= 0) return no_room_for(vertex);
        return check_keys(redraw);
    }

    std::int64_t take_work() { return casting_.take_work(); }

private:
    int node_at(int vertex) const { return graph_.node_of(vertex).node; }
    int link_at(int edge) const { return graph_.edges[edge].link->link; }
    std::string node_words(int vertex) const { return subject_.node_words(node_at(vertex)); }

    Refusal refusal_for(const GraphFault& fault) const {
        const int link = fault.edge < 0 ? -1 : link_at(fault.edge);
        switch (fault.kind) {
            case GraphFault::Kind::no_exit: {
                const int exit = graph_.flow->nodes[graph_.flow->exit].node;
                return {"flow-unreached",
                        fmt::format("nothing leads from the start to the exit {}", subject_.node_words(exit)),
                        "link it by way of nodes that have no `chance`",
                        {{exit}}};
            }
            case GraphFault::Kind::unreached:
                return {"flow-unreached",
                        fmt::format("nothing leads from the start to {}", node_words(fault.vertex)),
                        "link it, or take out a `one_way`",
                        {{node_at(fault.vertex)}}};
            case GraphFault::Kind::linked_twice: {
                std::set<int> links{link, link_at(fault.other_edge)};
                links.erase(-1);
                const std::vector<int> named(links.begin(), links.end());
                return {"flow-linked-twice",
                        fmt::format("{} would join a room of {} to itself, or twice to the same room",
                                    subject_.links_words(named), node_words(fault.vertex)),
                        "take a link out, or raise a `count`",
                        {{}, named}};
            }
            case GraphFault::Kind::no_way_on:
                return {"flow-dead-end",
                        fmt::format("{} leads one way into {}, from where nothing leads on to the exit",
                                    subject_.link_words(link), node_words(fault.vertex)),
                        "link it onwards, or take out `one_way`",
                        {{node_at(fault.vertex)}, {link}}};
            case GraphFault::Kind::gate_avoided:
                return {"flow-gate-avoided",
                        fmt::format("a player can walk round the gate of {}", subject_.link_words(link)),
                        "make the other way `one_way` and lead it back, or move the gate",
                        {{}, {link}}};
            case GraphFault::Kind::no_key_node:
                break;
        }
        return {"flow-key",
                fmt::format("the key of {} has no room to lie in", subject_.link_words(link)),
                "add a node that has no `chance` to its `key_in`",
                {graph_.edges[fault.edge].link->key_in, {link}}};
    }

    std::optional<Refusal> check_crossings() const {
        std::vector<std::array<int, 2>> edges(graph_.edges.size());
        std::ranges::transform(graph_.edges, edges.begin(), &Edge::vertex);
        std::set<int> links;
        for (const int edge : crossing_edges(graph_.size(), edges)) links.insert(link_at(edge));
        if (links.empty()) return std::nullopt;
        links.erase(-1);
        const std::vector<int> named(links.begin(), links.end());
        return Refusal{"flow-crossing",
                       fmt::format("{} cannot all be drawn without two of them crossing", subject_.links_words(named)),
                       "take one of them out",
                       {{}, named}};
    }

    std::string why_no_rooms(const FlowNode& node) const {
        const auto admits = [&](const LeftOutRoom& room) {
            return room.name == node.room || std::ranges::count(room.tags, node.tag) > 0 ||
                   (node.tag.empty() && node.room.empty());
        };
        const auto left_out = std::ranges::find_if(tables_.library->left_out, admits);
        if (left_out != tables_.library->left_out.end())
            return fmt::format("{} is left out until its error is mended", left_out->path);
        if (!rooms_admitted(*tables_.library, node).empty())
            return "give one of its rooms a weight above 0 and a depth range that holds it";
        return "with no `tag` or `room` it takes the rooms that no flow or rule names, so add one, or give the node a "
               "`tag`";
    }

    /// A link whose own door no room of the vertex has.
    std::optional<Refusal> missing_door(int vertex) const {
        for (const End end : graph_.ends_of(vertex)) {
            const DoorDemand& demand = graph_.demand_at(end);
            const auto has_door = [&](const Contender& room) {
                return std::ranges::any_of(tables_.room_tables[room.index]->poses, [&](const PosedRoom& pose) {
                    return std::ranges::any_of(flow_doors(pose),
                                               [&](const DoorRun& door) { return demand.admits(door); });
                });
            };
            if (link_at(end.edge) < 0 || std::ranges::any_of(graph_.node_of(vertex).rooms, has_door)) continue;
            const std::string kind =
                demand.kind >= 0
                    ? fmt::format("a door of the kind {}", ticked(tables_.library->kinds[demand.kind].name))
                    : fmt::format("a door of a kind that the rooms of {} have too", node_words(end.other));
            const std::string side =
                std::has_single_bit(demand.sides)
                    ? fmt::format(" that faces {}", direction_name(static_cast<Side>(std::countr_zero(demand.sides))))
                    : "";
            return Refusal{"flow-doors",
                           fmt::format("{} needs {}{}, and no room of {} has one",
                                       subject_.link_words(link_at(end.edge)), kind, side, node_words(vertex)),
                           "draw one, or change the link's `door` or `side`",
                           {{node_at(vertex)}, {link_at(end.edge)}}};
        }
        return std::nullopt;
    }

    Refusal no_room_for(int vertex) const {
        const NodeTables& node = graph_.node_of(vertex);
        const auto refuse = [&](std::string code, std::string_view what, std::string advice) {
            return Refusal{
                std::move(code), fmt::format("{} {}", node_words(vertex), what), std::move(advice), {{node.node}}};
        };
        if (node.rooms.empty())
            return refuse("flow-no-room", "has no room to draw", why_no_rooms(subject_.flow.nodes[node.node]));
        std::set<RoomFit> fits;
        for (const Contender& room : node.rooms) fits.insert(fit_of(graph_, vertex, *tables_.room_tables[room.index]));
        const int links = graph_.vertices[vertex].degree;
        if (fits.contains(RoomFit::fits))
            return refuse("flow-no-room", "runs out of rooms",
                          "add rooms for it, raise their `limit`, or loosen `repeats`");
        if (fits.contains(RoomFit::no_way_through))
            return refuse("flow-doors", "has no room whose doors lead to one another as its links need",
                          "give one a ladder or a platform between them, or make a link `one_way`");
        if (fits.contains(RoomFit::too_small))
            return refuse("flow-no-room", "has no room with a place to stand for the start or the exit",
                          "give one more floor");
        if (!fits.contains(RoomFit::wrong_doors)) {
            return refuse("flow-doors",
                          fmt::format("needs {} door{}, and its rooms have at most {}", links, links == 1 ? "" : "s",
                                      node.most_links),
                          "draw more doors or longer runs of them, or take a link out");
        }
        if (auto refusal = missing_door(vertex)) return *refusal;
        return refuse(
            "flow-doors",
            fmt::format(
                "has no room with doors for all its {} links at once, of the kinds and on the sides that they ask for",
                links),
            "draw more doors, or change a link's `door` or `side`");
    }

    std::optional<Refusal> check_keys(int redraw) {
        Layout layout;
        for (int vertex = 0; vertex < graph_.size(); ++vertex) {
            const RoomTables& room = casting_.tables_of(vertex);
            layout
                .add_node(casting_.room_of(vertex), room, room.poses[0], {}, graph_.vertices[vertex].dice.with(redraw))
                .placed.node = node_at(vertex);
        }
        add_links(graph_, layout);
        KeyScratch scratch;
        const int lock = choose_key_rooms(layout, scratch);
        if (lock < 0) return std::nullopt;
        const LinkTables& link = *std::ranges::find(graph_.flow->links, lock, &LinkTables::lock);
        const std::string where = link.key_in.empty() ? "wherever it lies" : "in " + subject_.nodes_words(link.key_in);
        return Refusal{"flow-key",
                       fmt::format("the key of {} is behind its own gate or can be left behind for good, {}",
                                   subject_.link_words(link.link), where),
                       "name nodes before the gate in `key_in`, from which a player can still get to the gate",
                       {link.key_in, {link.link}}};
    }

    const FloorTables& tables_;
    const FlowCase& subject_;
    FlowGraph& graph_;
    Casting casting_;
};

std::string outcome_words(const FlowTables& flow, const Flow& lines, const ForcedOutcome& outcome, bool counts_vary) {
    std::vector<std::string> absent;
    for (std::size_t node = 0; node < flow.nodes.size(); ++node) {
        if (outcome.present[node] == 0 && flow.nodes[node].chance.raw > 0)
            absent.push_back(ticked(lines.nodes[flow.nodes[node].node].name));
    }
    std::string words =
        absent.empty() ? ""
                       : fmt::format(" when {} {} absent", all_of_words(absent), absent.size() == 1 ? "is" : "are");
    if (counts_vary && outcome.counts == ForcedOutcome::Counts::least) words += " at the smallest counts";
    return words;
}

void check_every_node_is_linked(const FlowTables& flow, const FlowCase& subject) {
    FlowGraph graph;
    graph.expand(flow, Dice{0}, 0, {std::vector<std::uint8_t>(flow.nodes.size(), 1)});
    std::vector<int> apart;
    for (int node = 0; node < std::ssize(flow.nodes); ++node) {
        if (!graph.is_present(node)) apart.push_back(flow.nodes[node].node);
    }
    if (apart.empty()) return;
    std::ranges::sort(apart);
    subject.error(subject.node_place(apart[0]), "flow-unreached",
                  fmt::format("nothing leads from the start to {}; add a link, or take out a `one_way`",
                              subject.nodes_words(apart)),
                  {apart});
}

}  // namespace

void for_each_outcome(const FlowTables& flow, const Flow& lines, const OutcomeVisit& visit) {
    std::vector<int> chancy;
    ForcedOutcome outcome;
    for (const NodeTables& node : flow.nodes) {
        if (node.chance.raw > 0 && node.chance.raw < Fixed::scale)
            chancy.push_back(static_cast<int>(outcome.present.size()));
        outcome.present.push_back(node.chance.raw > 0 ? 1 : 0);
    }
    const bool counts_vary =
        std::ranges::any_of(flow.nodes, [](const NodeTables& node) { return node.count.least < node.count.most; });
    const int chances = static_cast<int>(chancy.size());
    const bool enumerated = chances <= most_enumerated_chances;
    for (int index = 0; index < (enumerated ? 1 << chances : 2 + chances + sampled_outcomes); ++index) {
        for (int i = 0; i < chances; ++i) {
            // A sample begins with all present, each one absent, and all absent.
            const bool absent = enumerated ? (index >> i & 1) != 0
                                : index <= chances
                                    ? index == i + 1
                                    : index == chances + 1 || Dice{0}.with(Point{index, i}).below(2) == 0;
            outcome.present[chancy[i]] = absent ? 0 : 1;
        }
        for (const auto counts : {ForcedOutcome::Counts::most, ForcedOutcome::Counts::least}) {
            outcome.counts = counts;
            if (!visit(outcome, outcome_words(flow, lines, outcome, counts_vary))) return;
            if (!counts_vary) break;
        }
    }
}

void check_outcomes(const FloorTables& tables, const FlowTables& flow, const FlowCase& subject) {
    check_every_node_is_linked(flow, subject);
    if (subject.reporter.failed()) return;
    FlowGraph graph;
    OutcomeJudge judge(tables, subject, graph);
    std::int64_t work = 0;
    for_each_outcome(flow, subject.flow, [&](const ForcedOutcome& outcome, const std::string& when) {
        std::optional<Refusal> refusal;
        for (int redraw = 0; redraw < redraws; ++redraw) {
            graph.expand(flow, Dice{0}, redraw, outcome);
            refusal = judge.judge(redraw);
            work += judge.take_work();
            if (!refusal) return work < most_casting_work;
            // Naming the links that cross takes long, and only a branch or a tree could uncross them.
            if (refusal->code == "flow-crossing" && redraw >= 3) break;
        }
        const FlowMarks& marks = refusal->marks;
        const Location where =
            !marks.links.empty() ? subject.link_place(marks.links.back()) : subject.node_place(marks.nodes[0]);
        subject.error(where, refusal->code,
                      fmt::format("at depth {}{}, {}; {}", tables.depth, when, refusal->what, refusal->advice), marks);
        return false;
    });
}

}  // namespace tile2d::floor_stages
