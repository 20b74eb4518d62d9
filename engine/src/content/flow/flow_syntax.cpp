#include "content/flow/flow_syntax.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/text.hpp>

namespace tile2d {
namespace {

bool assigns(const Word& word) { return word.equals != std::string::npos; }

/// Takes one option off the front of `words`. It may have spaces round its `=` and after the commas of its value.
FlowOption take_flow_option(std::span<const Word>& words, std::span<const std::string_view> known) {
    const auto spaced = [&](std::size_t i) {
        return !assigns(words[i]) && i + 1 < words.size() && words[i + 1].source.starts_with('=');
    };
    const Word& first = words[0];
    std::size_t used = spaced(0) ? 2 : 1;
    FlowOption option{.key = first.text.substr(0, first.equals), .location = first.location};
    if (const Word& assignment = words[used - 1]; assigns(assignment)) {
        std::string value = assignment.text.substr(assignment.equals + 1);
        const auto goes_on = [&] {
            const std::string_view last = words[used - 1].source;
            return (value.empty() && last.ends_with('=')) || last.ends_with(',');
        };
        while (used < words.size() && goes_on() && !assigns(words[used]) && !spaced(used)) value += words[used++].text;
        option.value = std::move(value);
    }
    const std::string_view last = words[used - 1].source;
    option.source = {first.source.data(), last.data() + last.size()};
    if (const int index = index_among(option.key, known); index >= 0 && !first.starts_quoted()) {
        option.key = known[index];
        option.known = true;
    }
    words = words.subspan(used);
    return option;
}

void read_flow_options(FlowLine& line, Reporter& reporter) {
    const auto known = line.key == FlowKey::node ? std::span<const std::string_view>(node_keys) : link_keys;
    constexpr std::size_t most = 100;
    for (auto rest = std::span<const Word>(line.words).subspan(line.head); !rest.empty();) {
        FlowOption option = take_flow_option(rest, known);
        const auto same = [&](const FlowOption& other) {
            return other.known == option.known && other.key == option.key;
        };
        if (line.options.size() == most) {
            reporter.error(option.location, "too-many", fmt::format("the line has more than {} options", most));
            return;
        }
        if (option.source.starts_with('=')) {
            reporter.error(option.location, "bad-line",
                           fmt::format("{} has no key before its `=`", ticked(option.source)));
        } else if (std::ranges::any_of(line.options, same)) {
            report_duplicate_key(option.key, option.location, line.line.number, reporter);
        } else {
            line.options.push_back(std::move(option));
        }
    }
}

bool has_node_names(const FlowLine& line, Reporter& reporter) {
    const auto names = std::span(line.words).subspan(1, std::min(line.head, line.words.size()) - 1);
    const bool spaced_option = line.words.size() > line.head && line.words[line.head].source.starts_with('=');
    if (line.words.size() < line.head || std::ranges::any_of(names, assigns) || spaced_option) {
        const std::string_view example = line.key == FlowKey::node   ? "node hub tag=hub"
                                         : line.key == FlowKey::link ? "link hub shop"
                                                                     : "branch secret from=hub,shop";
        reporter.error(line.words[0].location, "bad-line",
                       fmt::format("the name of a node is missing; write it like `{}`", example));
        return false;
    }
    for (const Word& name : names) {
        if (line.key == FlowKey::link && (name.source == "->" || name.source == "-" || name.source == "→")) {
            reporter.error(name.location, "bad-line", "a link has no arrow; write it like `link hub shop one_way`");
            return false;
        }
        if (name.text.find(',') == std::string::npos && trimmed(name.text) == name.text) continue;
        reporter.error(name.location, "bad-line",
                       fmt::format("{} cannot be the name of a node, which holds no comma and has no space at its ends",
                                   ticked(name.text)));
        return false;
    }
    return true;
}

}  // namespace

std::optional<FlowLine> read_flow_line(const Line& line, Reporter& reporter) {
    FlowLine read{split_words(line, reporter)};
    if (read.words.empty()) return std::nullopt;
    const Word& first = read.words[0];
    const int index = first.starts_quoted() ? -1 : index_among(first.text, flow_keys);
    if (index < 0 && is_reserved_key(first.text)) {
        check_game_key(first.text, true, first.location, flow_keys, reporter);
        return std::nullopt;
    }
    if (assigns(first) || first.source.ends_with(':') ||
        (read.words.size() > 1 && read.words[1].source.starts_with('='))) {
        reporter.error(
            first.location, "bad-line",
            fmt::format("{} is not a key and a value; write them with only a space between, as in `weight 3`",
                        ticked(trimmed(line.text))));
        return std::nullopt;
    }
    if (index < 0) {
        suggest(reporter.error(first.location, "bad-line",
                               fmt::format("no line of a flow starts with {}", ticked(first.source))),
                first.text, first.starts_quoted() ? "" : nearest_word(first.text, flow_keys),
                "use " + one_of(flow_keys));
        return std::nullopt;
    }
    read.key = static_cast<FlowKey>(index);
    if (read.key < FlowKey::node) return read;
    read.head = read.key == FlowKey::link ? 3 : 2;
    if (!has_node_names(read, reporter)) return std::nullopt;
    read_flow_options(read, reporter);
    return read;
}

}  // namespace tile2d
