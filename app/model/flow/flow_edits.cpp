#include "model/flow/flow_edits.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "model/workspace/names.hpp"

namespace tile2d::editor {
namespace {

template <class Rename>
void rename_ends(FlowLink& link, Rename renamed) {
    link.to = renamed(link.to);
    for (std::string& name : link.from) name = renamed(name);
    for (std::string& name : link.key_in) name = renamed(name);
}

template <class Gone>
void drop_nodes(Flow& flow, Gone gone) {
    std::erase_if(flow.nodes, [&](const FlowNode& node) { return gone(node.name); });
    for (FlowLink& link : flow.links) {
        std::erase_if(link.from, gone);
        std::erase_if(link.key_in, gone);
    }
    std::erase_if(flow.links, [&](const FlowLink& link) { return link.from.empty() || gone(link.to); });
}

}  // namespace

std::string node_name_objection(const Flow& flow, const std::string& from, const std::string& name) {
    if (name != from && flow.node_named(name) >= 0) return "That name is taken.";
    if (name.find(',') != std::string::npos) return "Lists of nodes are split at commas, so it cannot hold one.";
    return objection_to_word(name);
}

std::string add_node(Flow& flow, FlowNode node) {
    node.name = free_name(node.name, [&](const std::string& name) {
        return std::ranges::any_of(flow.nodes,
                                   [&](const FlowNode& other) { return other.name == name || other.key == name; });
    });
    node.key.clear();
    node.start = node.start && std::ranges::none_of(flow.nodes, &FlowNode::start);
    node.exit = node.exit && std::ranges::none_of(flow.nodes, &FlowNode::exit);
    flow.nodes.push_back(std::move(node));
    return flow.nodes.back().name;
}

void rename_node(Flow& flow, const std::string& from, const std::string& to) {
    const int index = flow.node_named(from);
    if (index < 0) return;
    for (FlowLink& link : flow.links)
        rename_ends(link, [&](const std::string& name) { return name == from ? to : name; });
    FlowNode& node = flow.nodes[index];
    node.key = node.seed_key() == to ? "" : node.seed_key();
    node.name = to;
}

void give_role(Flow& flow, const std::string& node, bool FlowNode::*role) {
    for (FlowNode& one : flow.nodes) one.*role = one.name == node;
}

int add_link(Flow& flow, const std::string& from, const std::string& to) {
    const auto joins = [&](const FlowLink& link) {
        const auto leaves = [&](const std::string& name) { return std::ranges::count(link.from, name) > 0; };
        // A second link may lead back past a one-way link.
        return (link.to == to && leaves(from)) || (link.to == from && leaves(to) && !link.one_way);
    };
    const auto index = static_cast<int>(std::ranges::find_if(flow.links, joins) - flow.links.begin());
    if (index == std::ssize(flow.links)) flow.links.push_back({.from = {from}, .to = to});
    return index;
}

void reverse_link(FlowLink& link) {
    if (link.from.size() != 1) return;
    std::swap(link.from.front(), link.to);
    std::swap(link.from_door, link.to_door);
    if (link.side) link.side = opposite(*link.side);
}

std::string split_link(Flow& flow, int link, FlowNode node) {
    std::string name = add_node(flow, std::move(node));
    FlowLink& old = flow.links[link];
    FlowLink first{.from = std::exchange(old.from, {name}), .to = name, .branch = std::exchange(old.branch, false)};
    flow.links.insert(flow.links.begin() + link, std::move(first));
    return name;
}

void remove_parts(Flow& flow, const FlowSelection& parts) {
    for (auto link = parts.links.rbegin(); link != parts.links.rend(); ++link) {
        if (*link < std::ssize(flow.links)) flow.links.erase(flow.links.begin() + *link);
    }
    drop_nodes(flow, [&](const std::string& name) { return parts.nodes.contains(name); });
}

Flow copy_nodes(const Flow& flow, const std::set<std::string>& nodes) {
    Flow copied{.nodes = flow.nodes, .links = flow.links};
    drop_nodes(copied, [&](const std::string& name) { return !nodes.contains(name); });
    return copied;
}

FlowSelection paste_nodes(Flow& flow, const Flow& copied) {
    FlowSelection pasted;
    std::map<std::string, std::string> names;
    for (const FlowNode& node : copied.nodes) pasted.nodes.insert(names[node.name] = add_node(flow, node));
    Flow whole = copied;
    drop_nodes(whole, [&](const std::string& name) { return !names.contains(name); });
    for (FlowLink& link : whole.links) {
        rename_ends(link, [&](const std::string& name) { return names.at(name); });
        flow.links.push_back(std::move(link));
    }
    return pasted;
}

std::string suggested_key(const Catalog& catalog, const std::string& gate) {
    const auto merit = [&](const Entity& entity) {
        return std::tuple(entity.id != gate, entity.id.find("key") != std::string::npos,
                          entity.entity_class == EntityClass::loot);
    };
    return catalog.entities.empty() ? gate : std::ranges::max_element(catalog.entities, {}, merit)->id;
}

}  // namespace tile2d::editor
