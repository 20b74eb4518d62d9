#include "floor/flow/lay_out.hpp"

#include <algorithm>

#include "floor/rolls.hpp"
#include "floor/side/stages.hpp"

namespace tile2d::floor_stages {
namespace {

/// In looks at the site and random draws. A typical floor takes a few hundredths of it.
constexpr std::int64_t work_per_seed = 60'000;
constexpr std::int64_t work_per_room = 20'000;
/// For each link of a node past the four that have a wall each.
constexpr std::int64_t work_per_crowded_link = 120'000;
constexpr std::int64_t most_work = 2'500'000;

std::int64_t work_for(const FlowTables& flow) {
    std::int64_t work = work_per_seed;
    for (const NodeTables& node : flow.nodes)
        work += work_per_room * node.count.most + work_per_crowded_link * std::max(node.links - 4, 0);
    return std::min(work, most_work);
}

/// No move lets go of a ladder's lower end. So a ladder takes one column only, and a body steps off it to drop.
void add_shaft(const FloorTables& tables, const FlowTables& flow, Rect part, Layout& layout) {
    int highest_jump = 1;
    for (const Jump jump : tables.library->manifest.value.moves.jumps) highest_jump = std::max(highest_jump, jump.up);
    const bool ladder = tables.library->kinds[flow.shaft].move == Move::ladder;
    const int spacing = ladder ? 1 : std::min(highest_jump, 3);
    for_each_cell({part.x, part.y, ladder ? 1 : part.width, part.height}, [&](Point cell) {
        const bool has_rung = (cell.y - part.y) % spacing == 0 || cell.y == part.bottom() - 1;
        if (has_rung) layout.shafts.push_back({cell, static_cast<KindIndex>(flow.shaft)});
    });
}

/// A ladder that fills a narrow shaft would hold a body above the open door at its foot.
bool is_narrow_drop(const FloorTables& tables, const FlowSearch& search, int edge) {
    const Joint& joint = search.placer.draft().joint(edge);
    if (joint.mouth[0].width() > 1 || tables.library->kinds[search.graph.flow->shaft].move != Move::ladder)
        return false;
    const Edge& link = search.graph.edges[edge];
    const int far = 1 - link.near_end;
    const DoorRun& door = search.placer.draft().seat(link.vertex[far]).room->doors[joint.door[far]];
    return door.side == Side::north && tables.library->kinds[door.kind].move == Move::floor;
}

/// Moves the draft so that one cell of rock lies round it.
void take_draft(FloorWork& work, const FlowTables& flow) {
    const FlowGraph& graph = work.flow.graph;
    const Draft& draft = work.flow.placer.draft();
    Layout& layout = work.layout;
    Rect bounds = draft.seat(0).area();
    for (int vertex = 1; vertex < graph.size(); ++vertex) bounds = hull(bounds, draft.seat(vertex).area());
    for (int edge = 0; edge < std::ssize(graph.edges); ++edge) {
        for (const Rect part : draft.joint(edge).corridor.parts()) bounds = hull(bounds, part);
    }
    const Point shift = Point{1, 1} - bounds.origin();

    layout.clear();
    layout.size = grown(bounds, 1).size();
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        const Seat& seat = draft.seat(vertex);
        LayoutNode& node = layout.add_node(work.flow.casting.room_of(vertex), work.flow.casting.tables_of(vertex),
                                           *seat.room, seat.origin + shift, graph.vertices[vertex].dice);
        node.placed.node = graph.node_of(vertex).node;
        node.placed.ordinal = graph.vertices[vertex].ordinal;
        node.essential = graph.node_of(vertex).essential;
    }
    add_links(graph, layout);
    for (int edge = 0; edge < std::ssize(graph.edges); ++edge) {
        const Joint& joint = draft.joint(edge);
        Corridor& corridor = layout.edges[edge].corridor;
        corridor.from_door = layout.cuts.emplace_back(moved(joint.mouth[0].cells, shift));
        corridor.to_door = layout.cuts.emplace_back(moved(joint.mouth[1].cells, shift));
        corridor.length = joint.corridor.length;
        for (int part = 0; part < joint.corridor.count; ++part) {
            const Rect cells = layout.cuts.emplace_back(moved(joint.corridor.storage[part], shift));
            if (flow.shaft < 0 || (joint.corridor.upright >> part & 1U) == 0) continue;
            if (!is_narrow_drop(work.tables, work.flow, edge)) {
                add_shaft(work.tables, flow, cells, layout);
            }
        }
    }
}

bool try_layout(FloorWork& work, const FlowTables& flow, Dice dice, int attempt, const ForcedOutcome& forced,
                std::int64_t& work_left) {
    FlowSearch& search = work.flow;
    const auto fails = [&](FlowSearch::Obstacle obstacle, int vertex) {
        search.obstacle = obstacle;
        search.obstacle_at = vertex;
        work_left -= 100 + 40 * search.graph.size() + search.casting.take_work();
        return false;
    };
    // The first attempts keep the seed's branches and rooms, so that they keep their odds.
    const int redraw = attempt / 2;
    search.graph.expand(flow, dice, redraw, forced);
    if (const auto fault = search.graph.fault()) return fails(FlowSearch::Obstacle::graph, fault->vertex);
    if (flow.body_height > 0) search.graph.orient();
    if (const int vertex = search.casting.cast_all(work.tables, search.graph, redraw); vertex >= 0)
        return fails(FlowSearch::Obstacle::rooms, vertex);
    const Dice own = roll(dice, Channel::placing).with(attempt);
    if (!search.placer.place_all(search.graph, search.casting, own, attempt, work_left))
        return fails(FlowSearch::Obstacle::space, search.placer.hardest());
    take_draft(work, flow);
    // Another attempt must be able to put a key elsewhere, and the rooms keep their dice.
    for (LayoutLock& lock : work.layout.locks) lock.seed_key += attempt;
    if (choose_key_rooms(work.layout, work.key_scratch) >= 0) return fails(FlowSearch::Obstacle::keys, -1);
    if (flow.body_height == 0 || prove_side_layout(work, own)) return true;
    work_left -= work.layout.size.width * work.layout.size.height / 8 + 8 * work.side_walk.states();
    if (work.side_walk.gave_up()) {
        work_left = 0;
        return fails(FlowSearch::Obstacle::key_sets, -1);
    }
    return fails(FlowSearch::Obstacle::moves,
                 work.side_walk.faults().empty() ? -1 : work.side_walk.faults().back().room);
}

}  // namespace

void add_links(const FlowGraph& graph, Layout& layout) {
    layout.flow = graph.flow->flow;
    layout.start = graph.start;
    layout.exit = graph.exit;
    for (const Edge& edge : graph.edges) {
        const LinkTables& link = *edge.link;
        // At the far end of a one-way link, a gate would shut a player in who came without its key.
        layout.edges.push_back({{.from = edge.vertex[0],
                                 .to = edge.vertex[1],
                                 .lock = link.lock,
                                 .link = link.link,
                                 .one_way = link.one_way},
                                link.fill,
                                link.one_way});
        if (link.lock >= 0) layout.locks.push_back({link.lock, link.gate_key, link.gate, link.key, -1, &link.key_in});
    }
}

bool search_layout(FloorWork& work, const FlowTables& flow, Dice dice, int effort, const ForcedOutcome& forced) {
    std::int64_t work_left = work_for(flow) * effort;
    for (int attempt = 0; work_left > 0; ++attempt) {
        if (try_layout(work, flow, dice, attempt, forced, work_left)) return true;
    }
    return false;
}

void lay_out_flow(FloorWork& work) {
    const Dice dice = roll(work.dice, Channel::flow);
    const FlowTables& flow = work.tables.flows[work.tables.flow_pool.draw(dice)];
    if (search_layout(work, flow, dice)) return;
    const Dice spare = roll(dice, Channel::spare_plan);
    work.layout = flow.spares[spare.below(flow.spares.size())];
    work.layout.spare = true;
    // What the rooms roll still follows the seed.
    for (std::size_t room = 0; room < work.layout.nodes.size(); ++room) work.layout.nodes[room].dice = spare.with(room);
}

}  // namespace tile2d::floor_stages
