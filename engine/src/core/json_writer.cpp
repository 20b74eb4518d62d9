#include "core/json_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/text.hpp>

#include "core/match_items.hpp"
#include "core/text_lines.hpp"

namespace tile2d {
namespace {

bool is_container(const Json& value) { return value.kind() == JsonKind::array || value.kind() == JsonKind::object; }

std::string json_key(const Json& parent, const Json& child) {
    return parent.kind() == JsonKind::object ? fmt::format("{}: ", json_string(child.key())) : "";
}

void append_spaced_line(std::string& text, const Json& value) {
    if (!is_container(value)) {
        text += value.scalar();
        return;
    }
    text += value.kind() == JsonKind::array ? '[' : '{';
    for (const Json& child : value.children()) {
        if (&child != value.children().data()) text += ", ";
        text += json_key(value, child);
        append_spaced_line(text, child);
    }
    text += value.kind() == JsonKind::array ? ']' : '}';
}

bool holds_object(const Json& value) {
    return std::ranges::any_of(
        value.children(), [](const Json& child) { return child.kind() == JsonKind::object || holds_object(child); });
}

/// `margin` is the line end and the indentation of the line on which the value starts.
std::string laid_out(const Json& value, const std::string& margin, bool may_be_one_line = true) {
    constexpr std::size_t longest_line = 110;
    if (value.children().empty() || (may_be_one_line && !holds_object(value))) {
        std::string line;
        append_spaced_line(line, value);
        if (value.children().empty() || margin.size() + line.size() <= longest_line) return line;
    }
    const std::string inner = margin + (margin.ends_with('\t') ? "\t" : "  ");
    std::string text = value.kind() == JsonKind::array ? "[" : "{";
    for (const Json& child : value.children()) {
        if (&child != value.children().data()) text += ',';
        text += inner + json_key(value, child) + laid_out(child, inner);
    }
    return text + margin + (value.kind() == JsonKind::array ? "]" : "}");
}

const Json* member_of(const Json& object, std::string_view key) {
    const auto member = std::ranges::find(object.children(), key, &Json::key);
    return member == object.children().end() ? nullptr : &*member;
}

/// What a file that leaves `before` to the defaults must say to mean `after`.
Json departures(const Json& before, const Json& after) {
    if (before.kind() != JsonKind::object || after.kind() != JsonKind::object) return after;
    Json changed = Json::object();
    for (const Json& member : after.children()) {
        const Json* old = member_of(before, member.key());
        if (old == nullptr || *old != member) changed.set(member.key(), old ? departures(*old, member) : member);
    }
    return changed;
}

class JsonMerger {
public:
    explicit JsonMerger(const JsonTree& tree) : tree_(tree), line_end_(style_of(tree.text).line_end) {}

    std::string merge(const JsonNode& node, const Json& before, const Json& after) const {
        if (before == after) return std::string(tree_.source(node));
        const auto nodes = children_of(node);
        const bool same_kind = node.kind == after.kind() && node.kind == before.kind() && !nodes.empty();
        if (same_kind && node.kind == JsonKind::object) return join(node, nodes, members(nodes, before, after));
        if (same_kind && nodes.size() == before.children().size()) {
            return join(node, nodes, items(nodes, before, after));
        }
        return laid_out(after, margin_at(node.lead));
    }

private:
    std::string between(std::uint32_t begin, std::uint32_t end) const {
        return std::string(tree_.text.substr(begin, end - begin));
    }

    std::string margin_at(std::size_t offset) const {
        const std::size_t start = tree_.text.find_last_of("\r\n", offset) + 1;
        return line_end_ + std::string(tree_.text.substr(start, tree_.text.find_first_not_of(" \t", start) - start));
    }

    std::vector<std::string> members(const std::vector<const JsonNode*>& nodes, const Json& before,
                                     const Json& after) const {
        std::vector<std::string> parts;
        std::vector<bool> written(after.children().size());
        for (const JsonNode* node : nodes) {
            const Json* old = member_of(before, tree_.key(*node));
            const Json* now = member_of(after, tree_.key(*node));
            if (now == nullptr) {
                if (old == nullptr) parts.push_back(between(node->lead, node->source.end));
                continue;
            }
            written[now - after.children().data()] = true;
            parts.push_back(between(node->lead, node->source.begin) + merge(*node, old ? *old : Json{}, *now));
        }
        for (std::size_t i = 0; i < written.size(); ++i) {
            const Json& now = after.children()[i];
            const Json* old = member_of(before, now.key());
            if (written[i] || (old != nullptr && *old == now)) continue;
            parts.push_back(json_key(after, now) +
                            laid_out(old ? departures(*old, now) : now, margin_at(nodes.back()->lead)));
        }
        return parts;
    }

    std::vector<std::string> items(const std::vector<const JsonNode*>& nodes, const Json& before,
                                   const Json& after) const {
        const auto lines = [](const Json& list) {
            std::vector<std::string> texts;
            for (const Json& item : list.children()) texts.push_back(write_json_line(item));
            return texts;
        };
        std::vector<std::string> parts;
        for (const int origin : match_items(lines(before), lines(after))) {
            const Json& item = after.children()[parts.size()];
            parts.push_back(origin < 0 ? laid_out(item, margin_at(nodes.back()->lead))
                                       : merge(*nodes[origin], before.children()[origin], item));
        }
        return parts;
    }

    /// `parts` between the brackets of `node`, spaced as its children were.
    std::string join(const JsonNode& node, const std::vector<const JsonNode*>& nodes,
                     const std::vector<std::string>& parts) const {
        if (parts.empty()) return node.kind == JsonKind::array ? "[]" : "{}";
        std::string text = between(node.source.begin, nodes.front()->lead);
        std::string gap = text.find_first_of("\r\n") == std::string::npos ? ", " : "," + text.substr(1);
        for (std::size_t i = 0; i < parts.size(); ++i) {
            if (i > 0 && i < nodes.size()) gap = between(nodes[i - 1]->source.end, nodes[i]->lead);
            text += i > 0 ? gap + parts[i] : parts[i];
        }
        return text + between(nodes.back()->source.end, node.source.end);
    }

    const JsonTree& tree_;
    std::string line_end_;
};

}  // namespace

Json::Json(bool value) : kind_(JsonKind::boolean), scalar_(value ? "true" : "false") {}
Json::Json(std::int64_t value) : kind_(JsonKind::number), scalar_(fmt::format("{}", value)) {}
Json::Json(double value) : kind_(JsonKind::number), scalar_(fmt::format("{}", value)) {}
Json::Json(Fixed value) : kind_(JsonKind::number), scalar_(to_string(value)) {}
Json::Json(std::string_view text) : kind_(JsonKind::string), scalar_(json_string(text)) {}

Json Json::array(std::vector<Json> items) {
    Json value;
    value.kind_ = JsonKind::array;
    value.children_ = std::move(items);
    return value;
}

Json Json::object() {
    Json value;
    value.kind_ = JsonKind::object;
    return value;
}

Json& Json::set(std::string key, Json value) {
    value.key_ = std::move(key);
    return push(std::move(value));
}

Json& Json::push(Json item) {
    children_.push_back(std::move(item));
    return *this;
}

bool operator==(const Json& a, const Json& b) {
    return a.kind_ == b.kind_ && a.scalar_ == b.scalar_ &&
           std::ranges::equal(a.children_, b.children_,
                              [](const Json& x, const Json& y) { return x.key_ == y.key_ && x == y; });
}

std::string write_json(const Json& value) { return laid_out(value, "\n", false) + '\n'; }

void write_value(JsonStream& json, const Json& value) {
    if (value.kind() == JsonKind::object) {
        write_members(json.open_object(), value);
        json.close();
    } else if (value.kind() == JsonKind::array) {
        json.open_array();
        for (const Json& item : value.children()) write_value(json, item);
        json.close();
    } else {
        json.literal(value.scalar());
    }
}

void write_members(JsonStream& json, const Json& object) {
    for (const Json& member : object.children()) write_value(json.key(member.key()), member);
}

std::string write_json_line(const Json& value) {
    JsonStream json;
    write_value(json, value);
    return json.take();
}

std::string merge_json(std::string_view previous, const Json& before, const Json& after) {
    Reporter unheard("");
    const JsonTree tree = parse_json(previous, unheard);
    if (tree.nodes.empty()) return write_json(after);
    const JsonNode& root = tree.nodes.front();
    return fmt::format("{}{}{}", previous.substr(0, root.source.begin), JsonMerger(tree).merge(root, before, after),
                       previous.substr(root.source.end));
}

}  // namespace tile2d
