#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <tile2d/content/project.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "content/flow/flow_case.hpp"
#include "content/room/room_rules.hpp"

namespace tile2d {
namespace {

/// Reports `name` unless it is empty or among `known`.
void check_flow_name(const FlowCase& subject, Location where, const std::string& name,
                     std::span<const std::string_view> known, const std::string& what, std::string_view advice) {
    if (name.empty() || subject.reporter.full() || std::ranges::find(known, name) != known.end()) return;
    suggest(subject.error(where, "unknown-" + what, fmt::format("unknown {} {}", what, ticked(name))), name,
            nearest_word(name, known), advice);
}

/// Reports `name` unless it is empty or is that of a kind that `suits`.
template <class Suits>
void check_flow_kind(const FlowCase& subject, Location where, const std::string& name, const TileKinds& kinds,
                     std::string_view what, Suits suits) {
    const int index = kinds.named(name);
    if (name.empty() || (index >= 0 && suits(kinds[index]))) return;
    std::vector<std::string_view> names;
    for (const TileKind& kind : kinds.all()) {
        if (suits(kind)) names.emplace_back(kind.name);
    }
    suggest(subject.error(where, "unknown-kind", fmt::format("{} is no kind of {}", ticked(name), what)), name,
            nearest_word(name, names), names.empty() ? "add one to `tiles` in project.json" : "use " + one_of(names));
}

void check_flow_settings(const FlowCase& subject, const Manifest& manifest, const TileKinds& kinds) {
    const Flow& flow = subject.flow;
    check_depth_range(flow.depth, subject.file.places.find("/depth"), subject.reporter);
    check_flow_kind(
        subject, subject.file.places.find("/shaft"), flow.shaft, kinds, "ladder or platform",
        [](const TileKind& kind) { return !kind.door && (kind.move == Move::ladder || kind.move == Move::platform); });
    const auto number = parse_integer(flow.theme);
    if (flow.theme.empty() || (number && *number >= 0 && *number < std::ssize(manifest.themes))) return;
    std::vector<std::string_view> names;
    for (const Theme& theme : manifest.themes) {
        if (equal_folded(theme.name, flow.theme)) return;
        names.emplace_back(theme.name);
    }
    suggest(subject.error(subject.file.places.find("/theme"), "unknown-theme",
                          fmt::format("unknown theme {}", ticked(flow.theme))),
            flow.theme, nearest_word(flow.theme, names), "use " + one_of(names));
}

void check_flow_end(const FlowCase& subject, bool FlowNode::*is_end, const std::string& word) {
    std::vector<int> ends;
    for (int i = 0; i < std::ssize(subject.flow.nodes); ++i) {
        if (subject.flow.nodes[i].*is_end) ends.push_back(i);
    }
    if (ends.empty()) {
        subject.error({1, 1}, "flow-ends", fmt::format("no node is the {0}; add `{0}` to one", word));
    } else if (ends.size() > 1) {
        subject.error(subject.node_place(ends[1], word), "flow-ends",
                      fmt::format("{} are each the {}; keep one", subject.nodes_words(ends), word), {ends});
    } else if (subject.flow.nodes[ends[0]].chance < Fixed::whole(1)) {
        subject.error(subject.node_place(ends[0], "chance"), "flow-ends",
                      fmt::format("{} is the {}, which every floor needs; remove its `chance`",
                                  subject.node_words(ends[0]), word));
    }
}

void check_flow_nodes(const FlowCase& subject, const Project& project) {
    std::vector<std::string_view> rooms;
    std::set<std::string_view> tag_set;
    for (const RoomFile& file : project.rooms) {
        rooms.emplace_back(file.value.name);
        tag_set.insert(file.value.tags.begin(), file.value.tags.end());
    }
    const std::vector<std::string_view> tags(tag_set.begin(), tag_set.end());
    std::map<std::string_view, int> keys;
    int most_rooms = 0;
    for (int i = 0; i < std::ssize(subject.flow.nodes); ++i) {
        const FlowNode& node = subject.flow.nodes[i];
        const int named = subject.flow.node_named(node.name);
        const int keyed = keys.try_emplace(node.seed_key(), i).first->second;
        if (node.name.empty()) subject.error(subject.node_place(i), "no-name", "a node has an empty name; give it one");
        if (named != i) {
            subject.error(subject.node_place(i), "duplicate-name",
                          fmt::format("{} is defined twice, first on line {}; rename or remove one", ticked(node.name),
                                      subject.node_place(named).line),
                          {{named}});
        } else if (keyed != i) {
            subject.error(subject.node_place(i, "key"), "duplicate-key",
                          fmt::format("{} is also the key of {}; give one of the nodes another `key`",
                                      ticked(node.seed_key()), subject.node_words(keyed)),
                          {{keyed}});
        }
        if (!node.tag.empty() && !node.room.empty()) {
            subject.error(subject.node_place(i, "room"), "bad-line",
                          fmt::format("{} has both a `tag` and a `room`; keep one", ticked(node.name)));
        }
        check_flow_name(subject, subject.node_place(i, "room"), node.room, rooms, "room", "draw a room of that name");
        check_flow_name(subject, subject.node_place(i, "tag"), node.tag, tags, "tag", "give it to a room");
        const bool fitted = most_rooms <= limits::flow_rooms;
        most_rooms += node.count.most;
        if (fitted && most_rooms > limits::flow_rooms) {
            subject.error(subject.node_place(i, "count"), "too-many",
                          fmt::format("with {} the flow may have more than the limit of {} rooms; lower a `count`",
                                      ticked(node.name), limits::flow_rooms));
        }
    }
    check_flow_end(subject, &FlowNode::start, "start");
    check_flow_end(subject, &FlowNode::exit, "exit");
}

void check_flow_links(const FlowCase& subject, const Catalog& catalog, const TileKinds& kinds) {
    std::vector<std::string_view> nodes(subject.flow.nodes.size());
    std::ranges::transform(subject.flow.nodes, nodes.begin(),
                           [](const FlowNode& node) { return std::string_view(node.name); });
    std::vector<std::string_view> ids(catalog.entities.size());
    std::ranges::transform(catalog.entities, ids.begin(),
                           [](const Entity& entity) { return std::string_view(entity.id); });
    for (int i = 0; i < std::ssize(subject.flow.links); ++i) {
        const FlowLink& link = subject.flow.links[i];
        const auto check_node = [&](const std::string& name, std::string_view part) {
            if (name.empty())
                subject.error(subject.link_place(i, part), "no-name", "a link names an empty node; name one");
            check_flow_name(subject, subject.link_place(i, part), name, nodes, "node", "add a `node` line for it");
        };
        const auto check_id = [&](const std::string& id, std::string_view part) {
            check_flow_name(subject, subject.link_place(i, part), id, ids, "id", "add it to the catalog");
        };
        const auto check_door = [&](const std::string& name) {
            check_flow_kind(subject, subject.link_place(i, "door"), name, kinds, "door",
                            [](const TileKind& kind) { return kind.door; });
        };
        if (link.from.empty()) check_node("", "from");
        for (const std::string& name : link.from) check_node(name, "from");
        check_node(link.to, "to");
        for (const std::string& name : link.key_in) check_node(name, "key_in");
        check_id(link.fill, "fill");
        check_id(link.gate, "gate");
        check_id(link.key, "key");
        check_door(link.from_door);
        if (link.to_door != link.from_door) check_door(link.to_door);
        if (link.gate.empty() != link.key.empty() || (link.gate.empty() && !link.key_in.empty())) {
            subject.error(
                subject.link_place(i), "missing-key",
                fmt::format("a lock needs both `gate=` and `key=`; add `{}=`", link.gate.empty() ? "gate" : "key"));
        }
        for (const auto& [key, value] : link.properties) {
            if (!value.empty() || subject.flow.node_named(key) < 0) continue;
            subject.reporter.warning(
                subject.link_place(i), "link-of-three",
                fmt::format("a link joins two nodes, so {} is left to the game; give it a link of its own",
                            ticked(key)));
        }
    }
}

}  // namespace

Diagnostics check_flow(const FlowFile& file, const Project& project) {
    Diagnostics problems = file.diagnostics;
    // What the checks would find in half a flow is noise.
    if (has_errors(problems)) return problems;
    Reporter reporter(file.path);
    const FlowCase subject{file, reporter};
    const TileKinds kinds(project.manifest.value.tiles);
    check_flow_settings(subject, project.manifest.value, kinds);
    check_flow_nodes(subject, project);
    check_flow_links(subject, project.catalog.value, kinds);
    append(problems, reporter.take());
    return problems;
}

}  // namespace tile2d
