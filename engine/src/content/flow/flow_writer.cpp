#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "content/flow/flow_syntax.hpp"
#include "content/text/line_edits.hpp"
#include "core/match_items.hpp"

namespace tile2d {
namespace {

/// A node, a link or a branch as a new line would give it.
struct PartWords {
    struct Option {
        std::string key;
        bool known = true;
        std::string text;
    };

    /// The keyword and the names.
    std::vector<std::string> head;
    std::vector<Option> options;

    void flag(const std::string& key, bool set) {
        if (set) options.push_back({key, true, key});
    }
    void pair(const std::string& key, std::string_view value) {
        if (!value.empty()) options.push_back({key, true, key + '=' + as_value(value)});
    }
    /// Empty when it has no such option.
    std::string text_of(const FlowOption& typed) const {
        const auto found = std::ranges::find_if(
            options, [&](const Option& option) { return option.known == typed.known && option.key == typed.key; });
        return found == options.end() ? "" : found->text;
    }
    std::string identity() const { return head[1] + ',' + head.back(); }

    /// A value that ends in a comma would take in the next word.
    static std::string as_value(std::string_view text) { return as_word(text, text.ends_with(',') ? "," : ""); }
};

std::string flow_range_text(CountRange range) {
    return range.least == range.most ? std::to_string(range.least) : fmt::format("{}..{}", range.least, range.most);
}

std::string flow_list_text(const std::vector<std::string>& names) {
    std::string text;
    for (const std::string& name : names) text += (text.empty() ? "" : ",") + name;
    return text;
}

/// In quotes also when it could be read as an arrow.
std::string node_word(const std::string& name) {
    return as_word(name, name == "->" || name == "-" || name == "→" ? name : "=");
}

PartWords words_of(const FlowNode& node) {
    PartWords words{{"node", node_word(node.name)}};
    words.pair("tag", node.tag);
    words.pair("room", node.room);
    words.flag("start", node.start);
    words.flag("exit", node.exit);
    if (node.count != CountRange{}) words.pair("count", flow_range_text(node.count));
    if (node.shape != NodeShape::row) words.pair("shape", node_shape_words[static_cast<int>(node.shape)]);
    if (node.chance != Fixed::whole(1)) words.pair("chance", to_string(node.chance));
    words.pair("key", node.key);
    if (node.at) words.pair("at", fmt::format("{},{}", node.at->x, node.at->y));
    return words;
}

PartWords words_of(const FlowLink& link) {
    PartWords words{{link.branch ? "branch" : "link"}};
    if (link.branch) words.pair("from", flow_list_text(link.from));
    if (!link.branch) words.head.push_back(node_word(link.from.empty() ? "" : link.from[0]));
    words.head.push_back(node_word(link.to));
    // A kind at one end alone has no spelling, so it stands for both.
    const bool one_kind = link.from_door == link.to_door || link.from_door.empty() || link.to_door.empty();
    words.pair("door", one_kind ? std::max(link.from_door, link.to_door) : link.from_door + ',' + link.to_door);
    if (link.side) words.pair("side", link_side_words[static_cast<int>(*link.side)]);
    if (link.length) words.pair("length", flow_range_text(*link.length));
    if (link.width) words.pair("width", std::to_string(*link.width));
    words.flag("one_way", link.one_way);
    words.pair("fill", link.fill);
    words.pair("gate", link.gate);
    words.pair("key", link.key);
    words.pair("key_in", flow_list_text(link.key_in));
    for (const auto& [key, value] : link.properties) {
        words.options.push_back(
            {key, false, as_game_key(key, link_keys) + (value.empty() ? "" : '=' + PartWords::as_value(value))});
    }
    return words;
}

struct OldPart {
    FlowLine line;
    PartWords words;
};

/// The old line with only the words that changed replaced, so that columns lined up by hand stay so.
std::string part_line(const PartWords& now, const OldPart* old) {
    std::string text;
    const char* copied = old == nullptr ? nullptr : old->line.line.text.data();
    const auto put = [&](std::string_view source, const std::string& before, const std::string& after) {
        if (before == after || !after.empty()) text.append(copied, source.data()) += before == after ? source : after;
        copied = source.data() + source.size();
    };
    if (old != nullptr && old->words.head[0] == now.head[0]) {
        for (std::size_t i = 0; i < now.head.size(); ++i)
            put(old->line.words[i].source, old->words.head[i], now.head[i]);
    } else {
        for (const std::string& word : now.head) text += (text.empty() ? "" : " ") + word;
        if (old != nullptr) put(old->line.words[old->line.head - 1].source, "gone", "");
    }
    const auto typed = old == nullptr ? std::span<const FlowOption>() : old->line.options;
    for (const FlowOption& option : typed) {
        const std::string after = now.text_of(option);
        // Typed so, it would take in a word that comes to stand after it.
        const bool open = option.source.ends_with('=') || option.source.ends_with(',');
        put(option.source, open ? after + ' ' : old->words.text_of(option), after);
    }
    for (const PartWords::Option& option : now.options) {
        const auto same = [&](const FlowOption& other) {
            return other.known == option.known && other.key == option.key;
        };
        if (std::ranges::none_of(typed, same)) text += ' ' + option.text;
    }
    return old == nullptr ? text : text + std::string(old->line.comment);
}

template <class Part>
void write_flow_parts(const std::vector<Part>& parts, const std::vector<OldPart>& old, int fallback, LineEdits& edits) {
    std::vector<OldLine> old_lines;
    std::vector<std::string> before;
    for (const OldPart& part : old) {
        old_lines.push_back({part.line.line.number, part.line.comment});
        before.push_back(part.words.identity());
    }
    std::vector<std::string> texts(parts.size());
    std::ranges::transform(parts, texts.begin(), [](const Part& part) { return words_of(part).identity(); });
    const std::vector<int> origins = match_items(before, texts);
    for (std::size_t i = 0; i < parts.size(); ++i)
        texts[i] = part_line(words_of(parts[i]), origins[i] < 0 ? nullptr : &old[origins[i]]);
    edits.replace_list(old_lines, origins, std::move(texts), fallback);
}

/// Empty for a setting that has no line at this value.
std::string flow_setting_text(const Flow& flow, FlowKey key) {
    const auto word = [](const std::string& text) { return text.empty() ? "" : as_word(text, "="); };
    switch (key) {
        case FlowKey::key:
            return word(flow.key);
        case FlowKey::weight:
            return std::to_string(flow.weight);
        case FlowKey::depth:
            return fmt::format("{} {}", flow.depth.first, flow.depth.last);
        case FlowKey::theme:
            return word(flow.theme);
        case FlowKey::corridor:
            return fmt::format("{} {}", flow.corridor.least, flow.corridor.most);
        case FlowKey::repeats:
            return std::string(flow.repeats ? flow_repeats_words[static_cast<int>(*flow.repeats)] : "");
        default:
            return word(flow.shaft);
    }
}

}  // namespace

std::string write_flow(const Flow& flow, std::string_view previous) {
    Reporter unheard("");
    if (!check_text(previous, unheard)) previous = {};
    Flow before;
    std::map<FlowKey, OldLine> settings;
    std::vector<OldPart> nodes;
    std::vector<OldPart> links;
    std::optional<int> top;
    int bottom = 0;
    LineReader lines(previous);
    while (const auto text_line = lines.next()) {
        bottom = text_line->number;
        const auto line = read_flow_line(*text_line, unheard);
        if (!line) continue;
        if (!top) top = bottom - 1;
        if (line->key == FlowKey::node) {
            nodes.push_back({*line, words_of(read_flow_node(*line, unheard))});
        } else if (line->key > FlowKey::node) {
            links.push_back({*line, words_of(read_flow_link(*line, unheard))});
        } else if (settings.try_emplace(line->key, OldLine{bottom, line->comment}).second) {
            read_flow_setting(*line, before, unheard);
        }
    }

    LineEdits edits;
    int last = top.value_or(bottom);
    for (int index = 0; index < static_cast<int>(FlowKey::node); ++index) {
        const auto key = static_cast<FlowKey>(index);
        const std::string text = flow_setting_text(flow, key);
        const auto old = settings.find(key);
        if (old != settings.end()) last = old->second.number;
        if (text == flow_setting_text(before, key)) continue;
        if (old == settings.end()) {
            edits.insert_after(last, fmt::format("{} {}", flow_keys[index], text));
        } else if (text.empty()) {
            edits.remove(old->second);
        } else {
            edits.replace(last, fmt::format("{} {}{}", flow_keys[index], text, old->second.comment));
        }
    }
    write_flow_parts(flow.nodes, nodes, links.empty() ? bottom : links[0].line.line.number - 1, edits);
    write_flow_parts(flow.links, links, bottom, edits);
    return edits.apply(previous);
}

}  // namespace tile2d
