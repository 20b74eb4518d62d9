#pragma once

#include <optional>
#include <string_view>

namespace tile2d::editor {

/// How well `query` abbreviates `text`, higher being better; nothing when one of its words does not occur in `text`
/// letter by letter. Letters that start a word or follow each other count most. Letter case does not count.
std::optional<int> fuzzy_score(std::string_view query, std::string_view text);

}  // namespace tile2d::editor
