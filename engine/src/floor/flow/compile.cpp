#include "floor/flow/compile.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tile2d/core/text.hpp>

#include "floor/flow/lay_out.hpp"
#include "floor/rolls.hpp"

namespace tile2d::floor_stages {
namespace {

constexpr std::size_t spare_layouts = 4;
/// The seeds that are tried for them. A flow that fails so many has no layout that is worth waiting for.
constexpr std::uint64_t spare_tries = 6;

bool covers(const Flow& flow, int depth) { return flow.weight > 0 && flow.depth.contains(depth); }

std::uint64_t door_kinds_of(const FloorTables& tables, const NodeTables& node) {
    std::uint64_t kinds = 0;
    for (const Contender& room : node.rooms) {
        for (const DoorRun& door : tables.room_tables[room.index]->poses[0].doors) kinds |= door_kind_bit(door.kind);
    }
    return kinds;
}

NodeTables compile_node(const FloorTables& tables, const Flow& flow, const FlowNode& line, int body_height) {
    NodeTables node{hash_text(line.seed_key()), static_cast<int>(&line - flow.nodes.data()), line.count, line.shape,
                    line.chance};
    std::vector<Contender> rooms;
    for (const int room : rooms_admitted(*tables.library, line)) {
        if (!tables.room_tables[room]) continue;
        rooms.push_back({tables.library->room_keys[room], static_cast<std::uint32_t>(tables.rooms[room].weight),
                         static_cast<std::uint32_t>(room)});
        node.most_links = std::max(node.most_links, link_capacity(tables.room_tables[room]->poses[0],
                                                                  tables.settings.corridor_width, body_height));
    }
    node.rooms = Pool(std::move(rooms));
    node.inner = {.length = flow.corridor, .width = tables.settings.corridor_width};
    node.essential = !line.room.empty() || (line.exit && line.count.most == 1);
    return node;
}

LinkTables compile_link(const FloorTables& tables, const Flow& flow, const FlowLink& line, const FlowTables& compiled) {
    const auto node_named = [&](const std::string& name) {
        return static_cast<int>(std::ranges::find(compiled.nodes, flow.node_named(name), &NodeTables::node) -
                                compiled.nodes.begin());
    };
    LinkTables link{.link = static_cast<int>(&line - flow.links.data()),
                    .to = node_named(line.to),
                    .branch = line.branch,
                    .length = line.length.value_or(flow.corridor),
                    .width = line.width.value_or(tables.settings.corridor_width),
                    .one_way = line.one_way};
    for (const std::string& name : std::set(line.from.begin(), line.from.end())) link.from.push_back(node_named(name));
    std::ranges::sort(link.from);
    Dice key = Dice{line.branch ? 1U : 0U}.with(compiled.nodes[link.to].key);
    link.ends[1].kinds = 0;
    for (const int node : link.from) {
        key = key.with(compiled.nodes[node].key);
        link.ends[1].kinds |= door_kinds_of(tables, compiled.nodes[node]);
    }
    link.key = key.bits();
    link.ends[0].kinds = door_kinds_of(tables, compiled.nodes[link.to]);
    if (!line.from_door.empty()) {
        link.ends[0].kind = tables.library->kinds.named(line.from_door);
        link.ends[1].kind = tables.library->kinds.named(line.to_door.empty() ? line.from_door : line.to_door);
    }
    if (line.side) link.ends[0].sides = 1U << static_cast<unsigned>(*line.side);
    // A corridor too short to bend arrives from the other side.
    if (line.side && link.length.most < 2) link.ends[1].sides = 1U << static_cast<unsigned>(opposite(*line.side));
    link.fill = find_entity(tables.entities, line.fill);
    link.gate = find_entity(tables.entities, line.gate);
    link.gate_key = find_entity(tables.entities, line.key);
    for (const std::string& name : line.key_in) link.key_in.push_back(flow.node_named(name));
    return link;
}

std::string obstacle_words(const FloorWork& work, const FlowCase& subject, FlowMarks& marks) {
    const FlowSearch& search = work.flow;
    std::string node = "some node";
    if (search.obstacle_at >= 0) {
        marks.nodes.push_back(search.graph.node_of(search.obstacle_at).node);
        node = subject.node_words(marks.nodes[0]);
    }
    switch (search.obstacle) {
        case FlowSearch::Obstacle::rooms:
            return fmt::format("{} was left without a room by `limit` or `repeats`; give it more rooms to draw from",
                               node);
        case FlowSearch::Obstacle::keys:
            return "a key had no room in which it strands no player; give it a `key_in`, or take out a `one_way`";
        case FlowSearch::Obstacle::moves:
            return fmt::format(
                "a player always got stuck or was cut off, last of all at {}; check the ways through its rooms{}", node,
                subject.flow.shaft.empty() ? ", or name a `shaft` kind to climb corridors by" : "");
        case FlowSearch::Obstacle::key_sets:
            return "its keys can be held in more than 256 ways, which is too many to prove; put more keys behind other "
                   "gates";
        case FlowSearch::Obstacle::graph:
            return "its branches never found a room to leave from; name more nodes in their `from`";
        case FlowSearch::Obstacle::space:
            break;
    }
    return fmt::format(
        "{} most often found no place; give its rooms and their neighbours more doors, let them turn, or allow longer "
        "corridors",
        node);
}

void find_spares(const std::shared_ptr<FloorTables>& tables, FlowTables& flow, const FlowCase& subject) {
    FloorWork work(FloorTables::as_content(tables));
    const auto refuse = [&](std::string_view when) {
        FlowMarks marks;
        const std::string why = obstacle_words(work, subject, marks);
        subject.error(
            marks.nodes.empty() ? Location{1, 1} : subject.node_place(marks.nodes[0]), "flow-no-layout",
            fmt::format("no layout was found at depth {}{}, though one may exist: {}", tables->depth, when, why),
            marks);
    };
    for (std::uint64_t tried = 0; tried < spare_tries && flow.spares.size() < spare_layouts; ++tried) {
        if (search_layout(work, flow, roll(Dice{0}, Channel::spare_plan).with(tried)))
            flow.spares.push_back(work.layout);
        else if (work.flow.obstacle == FlowSearch::Obstacle::key_sets)
            break;
    }
    if (flow.spares.empty()) return refuse("");
    // The largest outcome is the hardest, and the seeds above may all have been spared it.
    const ForcedOutcome largest{std::vector<std::uint8_t>(flow.nodes.size(), 1), ForcedOutcome::Counts::most};
    const bool varies = std::ranges::any_of(flow.nodes, [](const NodeTables& node) {
        return node.count.least < node.count.most || node.chance < Fixed::whole(1);
    });
    const bool has_all = std::ranges::none_of(flow.nodes, [](const NodeTables& node) { return node.chance.raw == 0; });
    if (varies && has_all && !search_layout(work, flow, Dice{0}, 4, largest))
        refuse(" for the largest counts with every node present");
}

void warn_of_rooms_that_never_fit(const FloorTables& tables, const FlowTables& flow, const FlowCase& subject) {
    const std::vector<std::vector<NodeRoom>> fits = fit_rooms_to_nodes(tables, flow);
    std::set<int> spoken_for;
    for (const std::vector<NodeRoom>& rooms : fits) {
        for (const NodeRoom& room : rooms) {
            if (room.can_appear() || room.fit == RoomFit::shelved || room.fit == RoomFit::other_depth)
                spoken_for.insert(room.room);
        }
    }
    for (int node = 0; node < std::ssize(fits); ++node) {
        // A node that takes any room is no sign that the designer meant this one.
        if (subject.flow.nodes[node].tag.empty()) continue;
        for (const NodeRoom& room : fits[node]) {
            if (!spoken_for.insert(room.room).second) continue;
            Diagnostic& warning =
                subject.reporter.warning(subject.node_place(node), "room-never-fits",
                                         fmt::format("{} never gets the room {}, which {}", subject.node_words(node),
                                                     ticked(tables.rooms[room.room].name), room.why));
            if (room.fit != RoomFit::no_way_through) continue;
            // This one is mended in the room.
            warning.message = fmt::format("in {}, {}", warning.file, warning.message);
            warning.file = tables.library->room_paths[room.room];
            warning.location = {1, 1};
        }
    }
}

}  // namespace

bool flows_cover(const Library& library, int depth) {
    return std::ranges::any_of(library.flows, [&](const Flow& flow) { return covers(flow, depth); }) ||
           std::ranges::any_of(library.faulty_flows, [&](const auto& file) { return covers(file->value, depth); });
}

std::vector<int> rooms_admitted(const Library& library, const FlowNode& node) {
    std::set<std::string_view> tags;
    std::set<std::string_view> names;
    const bool takes_the_rest = node.tag.empty() && node.room.empty();
    const auto add = [&](const FlowNode& naming) {
        tags.insert(naming.tag);
        names.insert(naming.room);
    };
    add(node);
    if (takes_the_rest) {
        for (const Flow& flow : library.flows) std::ranges::for_each(flow.nodes, add);
        for (const auto& file : library.faulty_flows) std::ranges::for_each(file->value.nodes, add);
        for (const RoomRule& rule : library.manifest.value.floor.rules) tags.insert(rule.tag);
        for (const DepthSettings& entry : library.manifest.value.by_depth) {
            for (std::size_t i = 0; entry.rules && i < entry.rules->size(); ++i) tags.insert((*entry.rules)[i].tag);
        }
    }
    std::vector<int> rooms;
    for (int index = 0; index < std::ssize(*library.rooms); ++index) {
        const Room& room = (*library.rooms)[index];
        const bool named = names.contains(room.name) || std::ranges::any_of(room.tags, [&](const std::string& tag) {
                               return !tag.empty() && tags.contains(tag);
                           });
        if (named != takes_the_rest) rooms.push_back(index);
    }
    return rooms;
}

FlowTables compile_flow(const FloorTables& tables, int flow) {
    const Flow& lines = tables.library->flows[flow];
    FlowTables compiled{.flow = flow, .repeats = lines.repeats.value_or(tables.settings.repeats)};
    if (tables.side_view) {
        compiled.body_height = tables.library->manifest.value.moves.height;
        compiled.shaft = lines.shaft.empty() ? -1 : tables.library->kinds.named(lines.shaft);
    }
    for (const FlowNode& line : lines.nodes)
        compiled.nodes.push_back(compile_node(tables, lines, line, compiled.body_height));
    std::ranges::stable_sort(compiled.nodes, {}, &NodeTables::key);
    for (int node = 0; node < std::ssize(compiled.nodes); ++node) {
        if (lines.nodes[compiled.nodes[node].node].start) compiled.start = node;
        if (lines.nodes[compiled.nodes[node].node].exit) compiled.exit = node;
    }
    int next_lock = static_cast<int>(tables.settings.locks.size());
    for (const FlowLink& line : lines.links) {
        compiled.links.push_back(compile_link(tables, lines, line, compiled));
        LinkTables& link = compiled.links.back();
        if (!line.gate.empty()) link.lock = next_lock++;
        ++compiled.nodes[link.to].links;
        if (link.from.size() == 1) ++compiled.nodes[link.from[0]].links;
    }
    std::ranges::stable_sort(compiled.links, {}, &LinkTables::key);
    return compiled;
}

Diagnostics compile_flows(const std::shared_ptr<FloorTables>& tables) {
    const Library& library = *tables->library;
    if (tables->on_grid) {
        return {manifest_error(library.manifest, "/view", "side-view-needs-flow",
                               fmt::format("the side view lays floors out by flows, and none covers depth {}; add a "
                                           "file to `{}`, or widen a flow's `depth`",
                                           tables->depth, library.manifest.value.flows))};
    }
    Diagnostics problems;
    for (const auto& file : library.faulty_flows) {
        if (!covers(file->value, tables->depth)) continue;
        problems.push_back({Severity::error,
                            file->path,
                            {},
                            "flow-has-errors",
                            fmt::format("no floor can be built at depth {} until this flow's other errors are mended",
                                        tables->depth)});
    }
    std::vector<Contender> contenders;
    for (int flow = 0; flow < std::ssize(library.flows); ++flow) {
        const Flow& lines = library.flows[flow];
        if (!covers(lines, tables->depth)) continue;
        contenders.push_back({hash_text(lines.seed_key()), static_cast<std::uint32_t>(lines.weight),
                              static_cast<std::uint32_t>(contenders.size())});
        tables->flows.push_back(compile_flow(*tables, flow));
    }
    tables->flow_pool = Pool(std::move(contenders));
    // The spares point into `flows`, which must not grow from here on.
    for (FlowTables& flow : tables->flows) {
        Reporter reporter(library.flow_files[flow.flow]->path);
        const FlowCase subject{*library.flow_files[flow.flow], reporter};
        check_outcomes(*tables, flow, subject);
        if (!reporter.failed()) find_spares(tables, flow, subject);
        if (!reporter.failed()) warn_of_rooms_that_never_fit(*tables, flow, subject);
        append(problems, reporter.take());
    }
    return problems;
}

}  // namespace tile2d::floor_stages
