#pragma once

#include <set>
#include <string>
#include <tile2d/content/catalog.hpp>
#include <tile2d/content/flow.hpp>

// Changes to the graph of a flow. Each keeps the links' names of nodes right.
namespace tile2d::editor {

struct FlowSelection {
    /// By name.
    std::set<std::string> nodes;
    /// Indexes into Flow::links.
    std::set<int> links;

    bool empty() const { return nodes.empty() && links.empty(); }
    friend bool operator==(const FlowSelection&, const FlowSelection&) = default;
};

/// Why the node `from` cannot be called `name`; empty when it can.
std::string node_name_objection(const Flow& flow, const std::string& from, const std::string& name);

/// Numbers its name where a node has that as its name or key. Returns the name.
std::string add_node(Flow& flow, FlowNode node);
/// The node keeps its key, so every seed keeps its floor.
void rename_node(Flow& flow, const std::string& from, const std::string& to);
/// Gives the node `role`, which is `start` or `exit`, and takes it from the others.
void give_role(Flow& flow, const std::string& node, bool FlowNode::*role);

/// Returns its index, which is that of the link between the two if there is one already.
int add_link(Flow& flow, const std::string& from, const std::string& to);
/// Does nothing to a branch from several nodes.
void reverse_link(FlowLink& link);
/// Puts a node into a link. The link's options stay with the part that arrives where it did.
std::string split_link(Flow& flow, int link, FlowNode node);

/// A node takes its links along, and leaves the branches and the places for keys that name it.
void remove_parts(Flow& flow, const FlowSelection& parts);
/// The nodes and the links among them, as a flow of their own.
Flow copy_nodes(const Flow& flow, const std::set<std::string>& nodes);
/// Adds the nodes and links of `copied`, under free names.
FlowSelection paste_nodes(Flow& flow, const Flow& copied);

/// The id that is likeliest to open `gate`: one with `key` in it, else any other.
std::string suggested_key(const Catalog& catalog, const std::string& gate);

}  // namespace tile2d::editor
