#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tile2d/content/flow.hpp>
#include <tile2d/content/project.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "content/room/room_syntax.hpp"
#include "content/text/load_source_file.hpp"

namespace tile2d {

int Flow::node_named(std::string_view node) const {
    const auto found = std::ranges::find(nodes, node, &FlowNode::name);
    return found == nodes.end() ? -1 : static_cast<int>(found - nodes.begin());
}

std::shared_ptr<const FlowFiles> load_flow_files(const FileSource& files, const Manifest& manifest) {
    if (manifest.format < 2 || !files.exists(manifest.flows)) return nullptr;
    const std::vector<std::string> paths = files.list(manifest.flows, ".flow");
    if (paths.empty()) return nullptr;
    FlowFiles loaded;
    if (paths.size() > limits::flows) {
        FlowFile refused{paths[limits::flows]};
        refused.diagnostics.push_back(
            {Severity::error,
             refused.path,
             {},
             "too-many",
             fmt::format("{} flows are more than the limit of {}; split the project", paths.size(), limits::flows)});
        loaded.flows.push_back(std::make_shared<FlowFile>(std::move(refused)));
        return std::make_shared<FlowFiles>(std::move(loaded));
    }
    loaded.flows.reserve(paths.size());
    for (const std::string& path : paths) {
        FlowFile file = load_source_file(files, path, read_flow);
        file.value.name = room_name_from(path);
        loaded.flows.push_back(std::make_shared<FlowFile>(std::move(file)));
    }
    return std::make_shared<FlowFiles>(std::move(loaded));
}

Diagnostics check_flow_files(const Project& project) {
    Diagnostics problems;
    if (!project.flows) return problems;
    std::map<std::string_view, const FlowFile*> names;
    std::map<std::string_view, const FlowFile*> keys;
    for (const auto& file : project.flows->flows) {
        const Flow& flow = file->value;
        const FlowFile* named = names.try_emplace(flow.name, file.get()).first->second;
        const FlowFile* keyed = keys.try_emplace(flow.seed_key(), file.get()).first->second;
        if (named != file.get()) {
            problems.push_back(
                {Severity::error,
                 file->path,
                 {},
                 "duplicate-name",
                 fmt::format("{} is also the name of {}; rename one of the files", ticked(flow.name), named->path)});
        } else if (keyed != file.get()) {
            problems.push_back({Severity::error, file->path, file->places.find("/key"), "duplicate-key",
                                fmt::format("{} is also the key of {}; give one of the flows another `key`",
                                            ticked(flow.seed_key()), keyed->path)});
        }
        append(problems, check_flow(*file, project));
    }
    return problems;
}

bool flows_cover_every_depth(const Project& project) {
    std::vector<DepthRange> ranges;
    for (const auto& file : project.flows ? project.flows->flows : FlowFiles{}.flows) {
        if (file->value.weight > 0) ranges.push_back(file->value.depth);
    }
    std::ranges::sort(ranges, {}, &DepthRange::first);
    int covered = 0;
    for (const DepthRange range : ranges) {
        if (range.first > covered + 1) return false;
        if (range.last == 0) return true;
        covered = std::max(covered, range.last);
    }
    return false;
}

FlowMarks marks_of(const FlowFile& file, const Diagnostic& problem) {
    const auto marked = [&](std::string_view list, std::size_t count) {
        std::vector<int> indexes;
        for (std::size_t i = 0; i < count; ++i) {
            const int line = file.places.find(fmt::format("/{}/{}", list, i)).line;
            if (std::ranges::find(problem.cells, line, &Point::y) != problem.cells.end() ||
                (line == problem.location.line && problem.location.column > 1)) {
                indexes.push_back(static_cast<int>(i));
            }
        }
        return indexes;
    };
    return {marked("nodes", file.value.nodes.size()), marked("links", file.value.links.size())};
}

}  // namespace tile2d
