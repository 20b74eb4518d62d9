#include "content/flow/flow_case.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/text.hpp>

namespace tile2d {

std::string all_of_words(std::span<const std::string> words) {
    const std::size_t shown = words.size() > 12 ? 10 : words.size();
    std::string text;
    for (std::size_t i = 0; i < shown; ++i) text += (i == 0 ? "" : i + 1 == words.size() ? " and " : ", ") + words[i];
    return shown == words.size() ? text : fmt::format("{} and {} more", text, words.size() - shown);
}

Location FlowCase::node_place(int node, std::string_view part) const {
    return file.places.find(fmt::format("/nodes/{}/{}", node, part));
}

Location FlowCase::link_place(int link, std::string_view part) const {
    return file.places.find(fmt::format("/links/{}/{}", link, part));
}

Diagnostic& FlowCase::error(Location where, std::string code, std::string message, const FlowMarks& marks) const {
    Diagnostic& problem = reporter.error(where, std::move(code), std::move(message));
    const auto mark = [&](Location place) { problem.cells.push_back({place.column, place.line}); };
    for (const int node : marks.nodes) mark(node_place(node));
    for (const int link : marks.links) mark(link_place(link));
    return problem;
}

std::string FlowCase::node_words(int node) const { return ticked(flow.nodes[node].name); }

std::string FlowCase::link_words(int link) const {
    const FlowLink& line = flow.links[link];
    return ticked(line.branch ? "branch " + line.to : fmt::format("link {} {}", line.from.front(), line.to));
}

std::string FlowCase::nodes_words(std::span<const int> nodes) const {
    std::vector<std::string> words(nodes.size());
    std::ranges::transform(nodes, words.begin(), [&](int node) { return node_words(node); });
    return all_of_words(words);
}

std::string FlowCase::links_words(std::span<const int> links) const {
    std::vector<std::string> words(links.size());
    std::ranges::transform(links, words.begin(), [&](int link) { return link_words(link); });
    return all_of_words(words);
}

}  // namespace tile2d
