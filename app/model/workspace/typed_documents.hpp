#pragma once

#include <any>
#include <string>

#include "model/workspace/any_file.hpp"
#include "model/workspace/content.hpp"
#include "model/workspace/workspace.hpp"

// Reading and changing a document of any kind as its value.
namespace tile2d::editor {

AnyFile edited_file(const Workspace& workspace, const std::string& path);

/// Null when there is no such document, or it is of another kind.
template <class T>
SharedFile<T> edited_file(const Workspace& workspace, const std::string& path) {
    return edited_file(workspace, path).as<T>();
}

/// `value` holds a pointer to the const value.
std::string written_over(const Workspace& workspace, const std::string& path, const std::any& value,
                         std::string_view previous);

std::vector<DraftPoint> drafts_at(const Workspace& workspace, const std::string& path);

/// What the document at `path` would hold with this value. For steps over several files.
template <class T>
ContentPtr content_with(const Workspace& workspace, const std::string& path, const T& value) {
    return make_content(written_over(workspace, path, &value, workspace.text(path)));
}

/// The file that an edit writes over; none, with a notice, for one that does not parse.
AnyFile file_to_rewrite(Workspace& workspace, const std::string& path, const Edit& edit);
/// Refuses, with a notice, a content that does not parse.
bool set_parsing_content(Workspace& workspace, const std::string& path, const ContentPtr& content, const Edit& edit);

/// One undo step, or a part of the open gesture. A file that does not parse refuses it, with a notice.
template <class T>
bool set_document(Workspace& workspace, const std::string& path, const T& value, const Edit& edit,
                  std::vector<DraftPoint> drafts = {}) {
    const SharedFile<T> base = file_to_rewrite(workspace, path, edit).as<T>();
    if (!base) return false;
    std::string text = written_over(workspace, path, &value, base->text);
    if (value == base->value || text == written_over(workspace, path, &base->value, base->text)) text = base->text;
    return set_parsing_content(workspace, path, make_content(std::move(text), std::move(drafts)), edit);
}

}  // namespace tile2d::editor
