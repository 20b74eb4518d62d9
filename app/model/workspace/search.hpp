#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/workspace/workspace.hpp"

namespace tile2d::editor {

/// Words that must all occur in a text, in any order and letter case.
class Query {
public:
    explicit Query(std::string_view words);

    bool empty() const { return words_.empty(); }
    bool matches(std::string_view text) const;

private:
    std::vector<std::string> words_;
};

/// The rooms that match by name, path, tags, theme, the ids that they spawn, or the word `start`.
std::vector<std::string> find_rooms(const Workspace& workspace, const Query& query);

/// Every tag that a room has or a rule names, sorted.
std::vector<std::string> known_tags(const Workspace& workspace);

}  // namespace tile2d::editor
