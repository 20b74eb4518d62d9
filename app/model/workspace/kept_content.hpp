#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/workspace/content.hpp"

namespace tile2d::editor {

/// A content as the history holds it. Versions share the pieces of text in which they agree, so that a step takes
/// the memory of what it changed, and not of its file.
struct KeptContent {
    bool exists = false;
    std::vector<std::shared_ptr<const std::string>> pieces;
    std::vector<DraftPoint> drafts;
};

/// Takes over the pieces of `like` that lie as far from the start or the end of the text as they did there.
KeptContent kept(const ContentPtr& content, const KeptContent& like);
ContentPtr content_of(const KeptContent& kept);

}  // namespace tile2d::editor
