#include "core/json_tree.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>
#include <unordered_map>

#include "core/text_lines.hpp"

namespace tile2d {
namespace {

/// Turns offsets that never go back into lines and columns.
class LocationCounter {
public:
    explicit LocationCounter(std::string_view text) : text_(text), offset_(style_of(text).start.size()) {}

    Location at(std::size_t offset) {
        for (; offset_ < std::min(offset, text_.size()); ++offset_) {
            const char c = text_[offset_];
            if (c == '\n' || (c == '\r' && !text_.substr(offset_).starts_with("\r\n"))) {
                location_ = {location_.line + 1, 1};
            } else if ((c & 0xc0) != 0x80) {
                ++location_.column;
            }
        }
        return location_;
    }

private:
    std::string_view text_;
    std::size_t offset_;
    Location location_{1, 1};
};

/// The likely cause of a syntax error at the start of `rest`, in a designer's words; empty when there is no guess.
std::string syntax_advice(std::string_view rest, bool after_comma, bool after_value) {
    if (rest.empty()) return "the file ends too early; a closing bracket or quote is missing";
    const char c = rest[0];
    if (c == '/' || c == '#') return "JSON has no comments; remove this one";
    if (c == '\'' || rest.starts_with("“") || rest.starts_with("”") || rest.starts_with("„")) {
        return "JSON takes straight double quotes (\") only";
    }
    if (space_length(rest) > 1) return "a no-break or wide space; replace it with a plain one";
    if (after_comma && (c == ']' || c == '}')) return "remove the comma before this closing bracket";
    if (after_comma && c >= '0' && c <= '9') return "a key is expected here; JSON numbers take a decimal point";
    if (after_value && !after_comma && (c == '"' || c == '{' || c == '[')) return "a comma is missing before this";
    if (std::string_view("\"{}[],:").find(c) == std::string_view::npos) {
        return fmt::format("{} cannot stand here; keys and text need double quotes, and numbers plain digits",
                           ticked(rest.substr(0, rest.find_first_of(" \t\r\n,:]}"))));
    }
    return {};
}

/// Takes the parser's events. The parser says nothing of where it is, but it has vouched for all the text up to the
/// token it reports, so that token is simply the next one.
class JsonTreeBuilder {
public:
    using Library = nlohmann::json;

    JsonTreeBuilder(JsonTree& tree, Reporter& reporter, RepeatedKeys repeated_keys)
        : tree_(tree),
          reporter_(reporter),
          repeated_keys_(repeated_keys),
          counter_(tree.text),
          end_(style_of(tree.text).start.size()) {}

    bool null() { return add(JsonKind::null); }
    bool boolean(bool /*value*/) { return add(JsonKind::boolean); }
    bool number_integer(Library::number_integer_t /*value*/) { return add(JsonKind::number); }
    bool number_unsigned(Library::number_unsigned_t /*value*/) { return add(JsonKind::number); }
    bool number_float(double /*value*/, const std::string& /*text*/) { return add(JsonKind::number); }
    static bool binary(Library::binary_t& /*value*/) { return false; }
    bool string(std::string& value) {
        add(JsonKind::string);
        tree_.nodes.back().string = keep(value);
        return is_plain(value);
    }
    bool start_object(std::size_t /*size*/) { return open(JsonKind::object); }
    bool start_array(std::size_t /*size*/) { return open(JsonKind::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        lead_ = next_token(JsonKind::string).begin;
        key_ = keep(name);
        after_value_ = false;
        if (repeated_keys_ == RepeatedKeys::allowed) return is_plain(name);
        const Location where = counter_.at(lead_);
        const auto [first, fresh] = open_.back().key_lines.try_emplace(name, where.line);
        if (!fresh) {
            reporter_.error(where, "duplicate-key",
                            fmt::format("{} is given twice, first on line {}; keep one", ticked(name), first->second));
        }
        return fresh && is_plain(name);
    }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const Library::exception& error) {
        const std::string_view text = tree_.text;
        std::size_t at = std::min(text.find_first_not_of(" \t\r\n", end_), text.size());
        const bool after_comma = text.substr(at).starts_with(',') && after_value_;
        if (after_comma || text.substr(at).starts_with(':')) {
            at = std::min(text.find_first_not_of(" \t\r\n", at + 1), text.size());
        }
        std::string cause = syntax_advice(text.substr(at), after_comma, after_value_ && !open_.empty());
        if (at == text.size() && tree_.nodes.empty()) cause = "the file is empty";
        if (cause.empty()) {
            cause = error.what();
            cause.erase(0, cause.find(" - ") != std::string::npos ? cause.find(" - ") + 3 : cause.find("] ") + 2);
            // What the parser quotes may be megabytes long, and may end inside a character.
            cause.erase(std::min({cause.find("; last read"), cause.find(" parsing '"), cause.size()}));
        }
        reporter_.error(counter_.at(at), "json-syntax", "this is not valid JSON: " + cause);
        return false;
    }

private:
    struct Open {
        std::size_t node = 0;
        std::unordered_map<std::string, int> key_lines;
    };

    /// Names travel from JSON into text files and C strings, and neither can hold a zero.
    bool is_plain(const std::string& last_string) {
        if (last_string.find('\0') == std::string::npos) return true;
        reporter_.error(counter_.at(end_ - 1), "bad-value", R"(the text that ends here holds \u0000; take it out)");
        return false;
    }

    JsonSpan next_token(JsonKind kind) {
        const std::string_view text = tree_.text;
        const std::size_t begin = text.find_first_not_of(" \t\r\n,:", end_);
        end_ = begin + 1;
        if (kind == JsonKind::string) {
            while (text[end_] != '"') end_ += text[end_] == '\\' ? 2 : 1;
            ++end_;
        } else if (kind == JsonKind::number) {
            end_ = std::min(text.find_first_not_of("0123456789+-.eE", begin), text.size());
        } else if (kind == JsonKind::null || kind == JsonKind::boolean) {
            end_ = begin + (text[begin] == 'f' ? 5 : 4);
        }
        return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end_)};
    }

    JsonSpan keep(const std::string& text) {
        const auto begin = static_cast<std::uint32_t>(tree_.decoded.size());
        tree_.decoded += text;
        return {begin, static_cast<std::uint32_t>(tree_.decoded.size())};
    }

    bool add(JsonKind kind) {
        const bool member = !open_.empty() && tree_.nodes[open_.back().node].kind == JsonKind::object;
        JsonNode node{.kind = kind, .source = next_token(kind)};
        node.lead = member ? lead_ : node.source.begin;
        if (member) node.key = key_;
        node.location = counter_.at(node.lead);
        tree_.nodes.push_back(node);
        after_value_ = true;
        return true;
    }

    bool open(JsonKind kind) {
        add(kind);
        after_value_ = false;
        open_.push_back({tree_.nodes.size() - 1});
        if (open_.size() <= limits::json_nesting) return true;
        reporter_.error(tree_.nodes.back().location, "json-too-deep",
                        fmt::format("the JSON is nested deeper than the limit of {} levels", limits::json_nesting));
        return false;
    }

    bool close() {
        JsonNode& node = tree_.nodes[open_.back().node];
        node.source.end = next_token(node.kind).end;
        node.extent = static_cast<std::uint32_t>(tree_.nodes.size() - open_.back().node);
        open_.pop_back();
        after_value_ = true;
        return true;
    }

    JsonTree& tree_;
    Reporter& reporter_;
    RepeatedKeys repeated_keys_;
    LocationCounter counter_;
    /// Of the last token.
    std::size_t end_;
    bool after_value_ = false;
    std::uint32_t lead_ = 0;
    JsonSpan key_;
    std::vector<Open> open_;
};

}  // namespace

JsonTree parse_json(std::string_view text, Reporter& reporter, RepeatedKeys repeated_keys) {
    JsonTree tree{text};
    if (!check_text(text, reporter)) return tree;
    // Each value but the first follows one of these. Growing the list would cost as much as parsing.
    tree.nodes.reserve(1 + std::ranges::count_if(text, [](char c) { return c == ',' || c == '[' || c == '{'; }));
    JsonTreeBuilder builder(tree, reporter, repeated_keys);
    if (!nlohmann::json::sax_parse(text.begin(), text.end(), &builder)) tree.nodes.clear();
    return tree;
}

std::vector<const JsonNode*> children_of(const JsonNode& node) {
    std::vector<const JsonNode*> children;
    for (const JsonNode* child = &node + 1; child != &node + node.extent; child += child->extent) {
        children.push_back(child);
    }
    return children;
}

}  // namespace tile2d
