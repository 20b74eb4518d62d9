#pragma once

#include <string>
#include <tile2d/content/project.hpp>
#include <vector>

#include "model/workspace/any_file.hpp"
#include "model/workspace/content.hpp"
#include "model/workspace/document_kind.hpp"

namespace tile2d::editor {

/// A content and what was read from it.
struct Version {
    ContentPtr content;
    AnyFile file;

    /// What reading found.
    Diagnostics diagnostics() const { return file ? file.diagnostics() : Diagnostics{}; }
    std::string first_error() const;
    bool parsed() const { return file.parsed(); }

    /// Null for no file, or one of another kind.
    template <class T>
    SharedFile<T> as() const {
        return file.as<T>();
    }
};

inline Version version_of(const AnyFile& file) { return {make_content(file.text()), file}; }

Version read_version(DocumentKind kind, const std::string& path, const ContentPtr& content, const Manifest& manifest);

std::vector<DraftPoint> drafts_of(const Room& room);
RoomFile with_drafts(RoomFile file, const std::vector<DraftPoint>& drafts);

}  // namespace tile2d::editor
