#pragma once

#include <any>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <tile2d/content/project.hpp>
#include <vector>

#include "model/workspace/any_file.hpp"
#include "model/workspace/content.hpp"
#include "model/workspace/document_kind.hpp"

namespace tile2d::editor {

class Workspace;

/// How the text of a kind of document becomes a value, and back.
struct TextForm {
    std::function<AnyFile(const std::string& path, const std::string& text, const Manifest& manifest)> read;
    /// `value` holds a pointer to the const value.
    std::function<std::string(const std::any& value, const std::string& path, std::string_view previous,
                              const Manifest& manifest)>
        write;
};

/// Where a Project holds the files of a kind.
struct ProjectPart {
    std::function<std::vector<AnyFile>(Project& project)> take;
    /// Keeps the project's pointers when they hold these files already. Empty for the kinds that a project holds by
    /// value, which Snapshots copies as they change.
    std::function<void(Project& project, std::span<const AnyFile> files)> put;
};

/// All that the editor knows of one kind of document.
struct KindRow {
    DocumentKind kind;
    /// Such as `room`.
    const char* noun;
    /// The id of the panel that shows it.
    const char* panel;
    /// Its file or folder. Null for the manifest itself.
    std::string Manifest::*place = nullptr;
    /// With one, `place` is a folder of files that can be added, renamed and deleted.
    const char* extension = nullptr;
    /// A missing file counts as an empty one.
    bool always_there = false;
    TextForm form;
    /// Whether a text reads the same under two manifests. Always, when null.
    bool (*reads_alike)(const Manifest& a, const Manifest& b) = nullptr;
    ProjectPart part;
    /// Adds to `contents`, which moves a file from one path to another, what has to change along with it.
    void (*follow_rename)(const Workspace& workspace, const std::string& from, const std::string& to,
                          Contents& contents) = nullptr;
    /// What the designer is told before a rename.
    const char* rename_note = "";
};

/// Where two rows could claim a path, the earlier has it.
std::span<const KindRow> document_kinds();
const KindRow& row_of(DocumentKind kind);

}  // namespace tile2d::editor
