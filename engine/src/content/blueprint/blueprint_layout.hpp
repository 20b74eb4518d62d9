#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "content/blueprint/blueprint_rule.hpp"

// A blueprint's text taken apart, for the reader to make a value of and the writer to put together again.
namespace tile2d {

/// A line that says something, and the comments and blank lines before it.
struct LaidLine {
    std::string_view lead;
    Line line;
};

struct LaidRule {
    LaidLine laid;
    RuleLine read;
};

struct LaidSection {
    /// `[Prefabs]`.
    std::optional<LaidLine> heading;
    std::vector<LaidRule> rules;
    /// `---`.
    std::optional<LaidLine> separator;
    std::vector<LaidLine> rows;
};

struct BlueprintLayout {
    LaidSection tiles;
    LaidSection prefabs;
    /// The comments and blank lines at the end.
    std::string_view rest;
};

/// `text` must be UTF-8. Lines that cannot be read are reported and left out.
BlueprintLayout lay_out_blueprint(std::string_view text, Reporter& reporter);

}  // namespace tile2d
