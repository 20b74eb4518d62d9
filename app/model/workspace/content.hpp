#pragma once

#include <map>
#include <memory>
#include <string>
#include <tile2d/content/room.hpp>
#include <tile2d/core/fixed.hpp>
#include <tile2d/core/geometry.hpp>
#include <vector>

namespace tile2d::editor {

/// A spawn point with an empty table, which a room's text cannot hold.
struct DraftPoint {
    /// Its place among the room's points.
    int index = 0;
    SpawnPoint point;

    friend bool operator==(const DraftPoint&, const DraftPoint&) = default;
};

/// One state of a document.
struct Content {
    std::string text;
    std::vector<DraftPoint> drafts;

    friend bool operator==(const Content&, const Content&) = default;
};

/// Null stands for no file, so that making, deleting and renaming are edits like any other.
using ContentPtr = std::shared_ptr<const Content>;

/// New contents by path.
using Contents = std::map<std::string, ContentPtr>;

inline ContentPtr make_content(std::string text, std::vector<DraftPoint> drafts = {}) {
    return std::make_shared<const Content>(Content{std::move(text), std::move(drafts)});
}

inline bool same_content(const ContentPtr& a, const ContentPtr& b) { return a == b || (a && b && *a == *b); }

/// Whether the two make the same file.
inline bool same_text(const ContentPtr& a, const ContentPtr& b) { return a == b || (a && b && a->text == b->text); }

}  // namespace tile2d::editor
