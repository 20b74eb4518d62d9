#include "model/flow/flow_documents.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/analysis/metrics.hpp>
#include <tile2d/content/flow.hpp>
#include <tile2d/core/text.hpp>

#include "model/flow/flow_edits.hpp"
#include "model/workspace/library.hpp"
#include "model/workspace/metric_uses.hpp"
#include "model/workspace/names.hpp"
#include "model/workspace/parts.hpp"
#include "model/workspace/typed_documents.hpp"

namespace tile2d::editor {
namespace {

template <class Test>
bool any_flow(const Workspace& workspace, Test test) {
    return std::ranges::any_of(workspace.paths(DocumentKind::flow),
                               [&](const std::string& path) { return test(*edited_file<Flow>(workspace, path)); });
}

std::string free_flow_name(const Workspace& workspace, const std::string& wanted) {
    return free_name(wanted, [&](const std::string& name) {
        return any_flow(workspace,
                        [&](const FlowFile& file) { return file.value.name == name || file.value.key == name; });
    });
}

/// A key keeps the floors that seeds gave before a rename, so a node that was never saved has none to keep, unless
/// another node is known by its name.
bool needs_key(const Workspace& workspace, const Flow& flow, const FlowNode& node) {
    if (std::ranges::count(flow.nodes, node.name, &FlowNode::key) > 0) return true;
    const std::shared_ptr<const FlowFiles> saved = workspace.saved_project()->flows;
    return saved && std::ranges::any_of(saved->flows, [&](const auto& file) {
               return file->value.seed_key() == flow.seed_key() &&
                      std::ranges::count(file->value.nodes, node.key, &FlowNode::seed_key) > 0;
           });
}

}  // namespace

std::string add_flow(Workspace& workspace, int depth) {
    Flow flow{.depth = {depth, depth},
              .nodes = {{.name = "entrance", .start = true, .at = Point{0, 0}},
                        {.name = "rooms", .count = {2, 3}, .at = Point{220, 0}},
                        {.name = "end", .exit = true, .at = Point{440, 0}}},
              .links = {{.from = {"entrance"}, .to = "rooms"}, {.from = {"rooms"}, .to = "end"}}};
    return add_document(workspace, DocumentKind::flow, free_flow_name(workspace, "flow"), write_flow(flow));
}

std::string duplicate_flow(Workspace& workspace, const std::string& path) {
    const SharedFile<Flow> file = edited_file<Flow>(workspace, path);
    if (!file || !workspace.parts().may_rewrite(path)) return {};
    Flow copy = file->value;
    copy.key.clear();
    return add_document(workspace, DocumentKind::flow, free_flow_name(workspace, copy.name),
                        write_flow(copy, file->text));
}

bool rename_flow_node(Workspace& workspace, const std::string& path, const std::string& from, const std::string& to) {
    const SharedFile<Flow> file = edited_file<Flow>(workspace, path);
    WorkspaceParts& parts = workspace.parts();
    if (!file || !parts.may_rewrite(path)) return false;
    if (const std::string objection = node_name_objection(file->value, from, to); !objection.empty()) {
        parts.refuse(fmt::format("{} cannot be renamed to {}. {}", ticked(from), ticked(to), objection));
        return false;
    }
    Flow flow = file->value;
    rename_node(flow, from, to);
    if (const int node = flow.node_named(to); node >= 0 && !needs_key(workspace, flow, flow.nodes[node]))
        flow.nodes[node].key.clear();
    Contents contents{{path, content_with(workspace, path, flow)}};
    const bool name_stays = any_flow(
        workspace, [&](const FlowFile& other) { return other.path != path && other.value.node_named(from) >= 0; });
    Manifest manifest = workspace.manifest().value;
    if (!name_stays && workspace.manifest().parsed &&
        rename_metric(manifest, node_metric_prefix, from, to) +
                rename_metric(manifest, links_to_node_metric_prefix, from, to) >
            0) {
        contents[manifest_file_name] = content_with(workspace, manifest_file_name, manifest);
    }
    parts.editing.commit();
    parts.apply(contents, "Rename node", path);
    return true;
}

}  // namespace tile2d::editor
