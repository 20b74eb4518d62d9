#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "content/flow/flow_syntax.hpp"
#include "content/room/room_syntax.hpp"

namespace tile2d {
namespace {

/// `A..B`, or one number for both.
bool read_flow_range(const TypedValue& value, CountRange& into, int min, int max) {
    const std::size_t dots = value.text.find("..");
    const auto least = parse_integer(value.text.substr(0, dots));
    const auto most = dots == std::string_view::npos ? least : parse_integer(value.text.substr(dots + 2));
    if (least && most && min <= *least && *least <= *most && *most <= max) {
        into = {static_cast<int>(*least), static_cast<int>(*most)};
        return true;
    }
    value.reporter.error(
        value.location, least && most ? "out-of-range" : "bad-value",
        fmt::format("{} must be a whole number from {} to {}, or a range of them such as `2..4`, not {}", value.name,
                    min, max, ticked(value.text)));
    return false;
}

template <class Choice>
std::optional<Choice> read_flow_choice(const TypedValue& value, std::span<const std::string_view> words) {
    if (const int index = index_among(value.text, words); index >= 0) return static_cast<Choice>(index);
    suggest(
        value.reporter.error(value.location, "bad-value", fmt::format("unknown {} {}", value.name, ticked(value.text))),
        value.text, nearest_word(value.text, words), "use " + one_of(words));
    return std::nullopt;
}

std::vector<std::string> read_flow_list(const TypedValue& value, std::size_t most) {
    std::vector<std::string> list;
    for (std::size_t at = 0; at < value.text.size() && list.size() <= most;) {
        const std::size_t comma = std::min(value.text.find(',', at), value.text.size());
        if (const auto name = trimmed(value.text.substr(at, comma - at)); !name.empty()) list.emplace_back(name);
        at = comma + 1;
    }
    if (!list.empty() && list.size() <= most) return list;
    value.reporter.error(
        value.location, "bad-value",
        fmt::format("{} takes 1 to {} names with commas between, not {}", value.name, most, ticked(value.text)));
    return {};
}

void read_flow_flag(const FlowOption& option, bool& into, Reporter& reporter) {
    into = true;
    if (option.value) TypedValue{option.key, *option.value, option.location, reporter}.read(into);
}

std::optional<TypedValue> value_of_option(const FlowOption& option, Reporter& reporter) {
    if (option.value && !option.value->empty()) return TypedValue{option.key, *option.value, option.location, reporter};
    reporter.error(option.location, "bad-value",
                   fmt::format("`{0}` has no value; write it like `{0}=...`", option.key));
    return std::nullopt;
}

void read_node_place(const TypedValue& value, FlowNode& node) {
    constexpr int far = 1'000'000;
    const std::size_t comma = value.text.find(',');
    if (comma == std::string_view::npos) {
        value.reporter.error(value.location, "bad-value", "`at` needs two numbers; write it like `at=120,40`");
        return;
    }
    Point at;
    if (TypedValue{"x", value.text.substr(0, comma), value.location, value.reporter}.read(at.x, -far, far) &&
        TypedValue{"y", value.text.substr(comma + 1), value.location, value.reporter}.read(at.y, -far, far)) {
        node.at = at;
    }
}

void read_node_value(const TypedValue& value, FlowNode& node) {
    if (value.name == "tag") node.tag = value.text;
    if (value.name == "room") node.room = value.text;
    if (value.name == "key") node.key = value.text;
    if (value.name == "count") read_flow_range(value, node.count, 1, limits::flow_rooms);
    if (value.name == "shape") node.shape = read_flow_choice<NodeShape>(value, node_shape_words).value_or(node.shape);
    if (value.name == "chance") value.read(node.chance, 1);
    if (value.name == "at") read_node_place(value, node);
}

void read_link_value(const TypedValue& value, FlowLink& link) {
    if (value.name == "from" && link.branch) {
        link.from = read_flow_list(value, limits::flow_rooms);
    } else if (value.name == "from") {
        value.reporter.error(value.location, "bad-line",
                             "only a branch takes `from`; write `link hub shop` or `branch shop from=hub,hall`");
    }
    if (value.name == "door") {
        if (const auto kinds = read_flow_list(value, 2); !kinds.empty()) {
            link.from_door = kinds.front();
            link.to_door = kinds.back();
        }
    }
    if (CountRange length; value.name == "length" && read_flow_range(value, length, 0, limits::corridor_length))
        link.length = length;
    if (int width = 0; value.name == "width" && value.read(width, 1, limits::link_width)) link.width = width;
    if (value.name == "side") link.side = read_flow_choice<Side>(value, link_side_words);
    if (value.name == "fill") link.fill = value.text;
    if (value.name == "gate") link.gate = value.text;
    if (value.name == "key") link.key = value.text;
    if (value.name == "key_in") link.key_in = read_flow_list(value, limits::flow_rooms);
}

/// False once the flow is past a limit.
bool add_flow_part(const FlowLine& line, FlowFile& file, Reporter& reporter) {
    Flow& flow = file.value;
    const bool node = line.key == FlowKey::node;
    const std::size_t index = node ? flow.nodes.size() : flow.links.size();
    if (const std::size_t most = node ? limits::flow_rooms : limits::flow_links; index == most) {
        reporter.error(line.words[0].location, "too-many",
                       fmt::format("the flow has more than the limit of {} {}", most, node ? "nodes" : "links"));
        return false;
    }
    const std::string pointer = fmt::format("/{}/{}", node ? "nodes" : "links", index);
    file.places.add(pointer, line.words[1].location);
    if (!node) file.places.add(pointer + "/to", line.words[line.head - 1].location);
    for (const FlowOption& option : line.options) {
        if (option.known) file.places.add(fmt::format("{}/{}", pointer, option.key), option.location);
    }
    if (node) flow.nodes.push_back(read_flow_node(line, reporter));
    if (!node) flow.links.push_back(read_flow_link(line, reporter));
    return true;
}

}  // namespace

FlowNode read_flow_node(const FlowLine& line, Reporter& reporter) {
    FlowNode node{.name = line.words[1].text};
    for (const FlowOption& option : line.options) {
        if (!option.known && is_reserved_key(option.key)) {
            check_game_key(option.key, true, option.location, node_keys, reporter);
        } else if (!option.known) {
            suggest(
                reporter.error(option.location, "bad-line", fmt::format("a node has no option {}", ticked(option.key))),
                option.key, option.source.starts_with('"') ? "" : nearest_word(option.key, node_keys),
                "use " + one_of(node_keys) + ", and put a name with spaces in double quotes");
        } else if (option.key == "start" || option.key == "exit") {
            read_flow_flag(option, option.key == "start" ? node.start : node.exit, reporter);
        } else if (const auto value = value_of_option(option, reporter)) {
            read_node_value(*value, node);
        }
    }
    return node;
}

FlowLink read_flow_link(const FlowLine& line, Reporter& reporter) {
    FlowLink link{.to = line.words[line.head - 1].text, .branch = line.key == FlowKey::branch};
    if (!link.branch) link.from = {line.words[1].text};
    for (const FlowOption& option : line.options) {
        if (!option.known) {
            check_game_key(option.key, option.source.starts_with('"'), option.location, link_keys, reporter);
            link.properties[option.key] = option.value.value_or("");
        } else if (option.key == "one_way") {
            read_flow_flag(option, link.one_way, reporter);
        } else if (const auto value = value_of_option(option, reporter)) {
            read_link_value(*value, link);
        }
    }
    const auto names_sources = [](const FlowOption& option) { return option.known && option.key == "from"; };
    if (link.branch && std::ranges::none_of(line.options, names_sources)) {
        reporter.error(line.words[1].location, "missing-key",
                       "a branch needs the nodes that it may leave; write it like `branch secret from=hub,shop`");
    }
    return link;
}

void read_flow_setting(const FlowLine& line, Flow& flow, Reporter& reporter) {
    constexpr std::array<std::string_view, 7> examples{"key keep",      "weight 3",      "depth 1 4",   "theme rust",
                                                       "corridor 1 24", "repeats apart", "shaft ladder"};
    const auto index = static_cast<int>(line.key);
    const auto values = std::span(line.words).subspan(1);
    const bool text = line.key == FlowKey::key || line.key == FlowKey::theme || line.key == FlowKey::shaft;
    const std::size_t most = text ? values.size() : line.key == FlowKey::depth || line.key == FlowKey::corridor ? 2 : 1;
    if (values.empty() || values.size() > most) {
        reporter.error(values.empty() ? line.words[0].location : values[most].location, "bad-line",
                       fmt::format("`{}` has too {} values; write it like `{}`", flow_keys[index],
                                   values.empty() ? "few" : "many", examples[index]));
        return;
    }
    std::string joined = values[0].text;
    for (const Word& word : values.subspan(1)) (joined += text ? " " : "..") += word.text;
    const TypedValue value{flow_keys[index], joined, values[0].location, reporter};
    if (line.key == FlowKey::key) flow.key = joined;
    if (line.key == FlowKey::theme) flow.theme = joined;
    if (line.key == FlowKey::shaft) flow.shaft = joined;
    if (line.key == FlowKey::weight) value.read(flow.weight, 0, limits::weight);
    if (line.key == FlowKey::corridor) read_flow_range(value, flow.corridor, 0, limits::corridor_length);
    if (line.key == FlowKey::repeats) flow.repeats = read_flow_choice<Repeats>(value, flow_repeats_words);
    if (line.key != FlowKey::depth) return;
    TypedValue{"the first depth", values[0].text, values[0].location, reporter}.read(flow.depth.first, 1,
                                                                                     limits::depth);
    if (values.size() > 1)
        TypedValue{"the last depth", values[1].text, values[1].location, reporter}.read(flow.depth.last, 0,
                                                                                        limits::depth);
}

FlowFile read_flow(std::string path, std::string text) {
    FlowFile file{std::move(path), std::move(text)};
    Reporter reporter(file.path);
    file.value.name = room_name_from(file.path);
    if (!is_utf8(file.value.name)) reporter.error({1, 1}, "not-utf8", "the name of the file is not UTF-8; rename it");
    std::array<int, flow_keys.size()> first_lines{};
    LineReader lines(check_text(file.text, reporter) ? std::string_view(file.text) : "");
    for (auto text_line = lines.next(); text_line && !(reporter.failed() && reporter.full());
         text_line = lines.next()) {
        const auto line = read_flow_line(*text_line, reporter);
        if (!line) continue;
        const auto index = static_cast<int>(line->key);
        if (line->key >= FlowKey::node) {
            if (!add_flow_part(*line, file, reporter)) break;
        } else if (first_lines[index] != 0) {
            report_duplicate_key(flow_keys[index], line->words[0].location, first_lines[index], reporter);
        } else {
            first_lines[index] = text_line->number;
            file.places.add(fmt::format("/{}", flow_keys[index]), line->words[line->words.size() > 1 ? 1 : 0].location);
            read_flow_setting(*line, file.value, reporter);
        }
    }
    file.parsed = !reporter.failed();
    file.diagnostics = reporter.take();
    return file;
}

}  // namespace tile2d
