#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/reporter.hpp"

namespace tile2d {

enum class JsonKind : std::uint8_t { null, boolean, number, string, array, object };

struct JsonSpan {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

struct JsonNode {
    JsonKind kind = JsonKind::null;
    /// How many nodes it takes up, itself and all below it.
    std::uint32_t extent = 1;
    /// Where a member's key starts in the text; `source.begin` for an item.
    std::uint32_t lead = 0;
    JsonSpan source;
    /// In JsonTree::decoded.
    JsonSpan key;
    JsonSpan string;
    /// Of `lead`.
    Location location;
};

/// A parsed JSON text that remembers where each value stands. Readers use JsonReader, which is built on it.
/// Some programs write lists as objects whose keys need not differ.
enum class RepeatedKeys : bool { refused, allowed };

struct JsonTree {
    std::string_view text;
    /// Each parent before its children. Empty when the text was refused.
    std::vector<JsonNode> nodes;
    std::string decoded;

    std::string_view source(const JsonNode& node) const { return part(text, node.source); }
    std::string_view key(const JsonNode& node) const { return part(decoded, node.key); }
    std::string_view string(const JsonNode& node) const { return part(decoded, node.string); }

private:
    static std::string_view part(std::string_view whole, JsonSpan span) {
        return whole.substr(span.begin, span.end - span.begin);
    }
};

JsonTree parse_json(std::string_view text, Reporter& reporter, RepeatedKeys repeated_keys = RepeatedKeys::refused);

std::vector<const JsonNode*> children_of(const JsonNode& node);

}  // namespace tile2d
