#pragma once

#include <memory>
#include <span>
#include <string>
#include <tile2d/content/project.hpp>
#include <tile2d/content/world_files.hpp>
#include <variant>

#include "model/workspace/content.hpp"
#include "model/workspace/document_kind.hpp"

namespace tile2d::editor {

/// A content and what was read from it.
struct Version {
    template <class T>
    using File = std::shared_ptr<const SourceFile<T>>;

    ContentPtr content;
    std::variant<std::monostate, File<Manifest>, File<Catalog>, File<Room>, File<Blueprint>, File<World>> file;

    /// What reading found.
    Diagnostics diagnostics() const;
    std::string first_error() const;
    bool parsed() const;

    /// Null for no file, or one of another kind.
    template <class T>
    File<T> as() const {
        const auto* typed = std::get_if<File<T>>(&file);
        return typed ? *typed : nullptr;
    }
};

template <class T>
Version version_of(SourceFile<T> file) {
    ContentPtr content = make_content(file.text);
    return {std::move(content), std::make_shared<const SourceFile<T>>(std::move(file))};
}

Version read_version(DocumentKind kind, const std::string& path, const ContentPtr& content,
                     std::span<const Theme> themes);

std::vector<DraftPoint> drafts_of(const Room& room);
RoomFile with_drafts(RoomFile file, const std::vector<DraftPoint>& drafts);

}  // namespace tile2d::editor
