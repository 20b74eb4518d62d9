#include "import/write/starting_flow.hpp"

#include <tile2d/floor/floor_content.hpp>

namespace tile2d {
namespace {

Flow row_of_rooms(CountRange between, const std::string& shaft) {
    Flow flow{.shaft = shaft, .nodes = {{.name = "entrance", .start = true}}};
    if (between.most > 0) flow.nodes.push_back({.name = "rooms", .count = between});
    flow.nodes.push_back({.name = "goal", .exit = true});
    for (std::size_t i = 1; i < flow.nodes.size(); ++i)
        flow.links.push_back({{flow.nodes[i - 1].name}, flow.nodes[i].name});
    return flow;
}

}  // namespace

Flow starting_flow(Project project, const std::string& path, const std::string& shaft, const std::string& tag) {
    for (const CountRange between : {CountRange{2, 4}, CountRange{1, 1}, CountRange{0, 0}}) {
        Flow flow = row_of_rooms(between, shaft);
        for (FlowNode& node : flow.nodes) node.tag = tag;
        project.flows = std::make_shared<const FlowFiles>(
            FlowFiles{{std::make_shared<const FlowFile>(read_flow(path, write_flow(flow)))}});
        if (const Result<FloorContent> content = compile_floor_content(project, 1);
            content.value && !has_errors(content.diagnostics))
            return flow;
    }
    return {.nodes = {{.name = "room", .tag = tag, .start = true, .exit = true}}};
}

}  // namespace tile2d
