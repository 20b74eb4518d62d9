#include "model/flow/flow_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "model/wording.hpp"

namespace tile2d::editor {

std::string count_text(CountRange count) {
    return count.least == count.most ? std::to_string(count.least) : fmt::format("{}–{}", count.least, count.most);
}

std::string depths_text(DepthRange depth) {
    if (depth.last == 0) return depth.first <= 1 ? "every depth" : fmt::format("from depth {}", depth.first);
    return fmt::format("depth{} {}", depth.first == depth.last ? "" : "s", count_text({depth.first, depth.last}));
}

std::string link_title(const FlowLink& link) { return fmt::format("{} → {}", fmt::join(link.from, " or "), link.to); }

std::vector<std::string> sentences_about(const Flow& flow, const FlowNode& node) {
    const std::string amount =
        node.count.most == 1
            ? "One room"
            : fmt::format("A {} of {} rooms", node.shape == NodeShape::tree ? "tree" : "row", count_text(node.count));
    std::vector<std::string> lines{!node.room.empty()  ? fmt::format("{}: {}.", amount, node.room)
                                   : !node.tag.empty() ? fmt::format("{} tagged {}.", amount, node.tag)
                                                       : amount + " of those that no flow or rule names."};
    if (node.chance < Fixed::whole(1))
        lines.push_back(fmt::format("It has a chance of {}.", percent_text(node.chance)));
    if (node.start) lines.emplace_back("The player starts here.");
    if (node.exit) lines.emplace_back("The exit is here.");
    for (const FlowLink& link : flow.links) {
        if (link.key.empty() || std::ranges::count(link.key_in, node.name) == 0) continue;
        lines.push_back(fmt::format("{} {} here.", link.key, link.key_in.size() == 1 ? "lies" : "may lie"));
    }
    return lines;
}

std::vector<std::string> sentences_about(const FlowLink& link) {
    constexpr std::array<const char*, 4> ways{"north", "east", "south", "west"};
    std::vector<std::string> lines;
    if (link.branch) lines.emplace_back("It leaves one room, drawn by seed.");
    if (link.one_way) lines.emplace_back("It can be passed one way only.");
    if (!link.gate.empty()) {
        lines.push_back(fmt::format(
            "{} bars it, and {} lies {}.", link.gate, link.key,
            link.key_in.empty() ? "somewhere before" : fmt::format("in {}", fmt::join(link.key_in, " or "))));
    }
    if (!link.fill.empty()) lines.push_back(link.fill + " stands in the doorway.");
    if (!link.from_door.empty()) {
        lines.push_back(link.from_door == link.to_door
                            ? fmt::format("It uses {} at both ends.", link.from_door)
                            : fmt::format("It leaves by {} and arrives by {}.", link.from_door, link.to_door));
    }
    if (link.side) lines.push_back(fmt::format("It leaves to the {}.", ways.at(static_cast<std::size_t>(*link.side))));
    if (link.length) lines.push_back(fmt::format("Its length is {}.", count_text(*link.length)));
    if (link.width) lines.push_back(fmt::format("Its width is {}.", *link.width));
    return lines;
}

}  // namespace tile2d::editor
