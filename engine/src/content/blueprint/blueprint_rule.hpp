#pragma once

#include <optional>
#include <string_view>
#include <tile2d/content/blueprint.hpp>
#include <vector>

#include "core/text_lines.hpp"

namespace tile2d {

struct RuleLine {
    BlueprintRule rule;
    Location symbol_place;
    std::vector<Location> action_places;
    /// What follows the last action: spaces, and perhaps a comment.
    std::string_view tail;
};

/// Reads `s = Set(Steel)@3 | Keep`. Nothing, with an error, for a line that is no rule of this layer.
std::optional<RuleLine> read_rule_line(const Line& line, bool prefabs, Reporter& reporter);

/// The ASCII character that an input method for Chinese or Japanese types as `typed`; 0 for none.
char narrow_form(char32_t typed);

/// "`（` is full-width punctuation from an input method; type `(`".
std::string full_width_message(char32_t typed);

}  // namespace tile2d
