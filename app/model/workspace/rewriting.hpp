#pragma once

#include "model/workspace/kind_table.hpp"
#include "model/workspace/typed_documents.hpp"

namespace tile2d::editor {

/// Gathers the changes of one step over many documents.
class Rewriting {
public:
    /// `contents` may hold changes already. Texts are written as `manifest` reads them.
    Rewriting(const Workspace& workspace, Contents& contents, const Manifest& manifest)
        : workspace_(workspace), contents_(contents), manifest_(manifest) {}
    Rewriting(const Workspace& workspace, Contents& contents)
        : Rewriting(workspace, contents, workspace.manifest().value) {}

    /// Calls `change(T&)` with each document of the kind, and keeps those that it changed.
    template <class T, class Change>
    void each(DocumentKind kind, Change change) {
        for (const std::string& path : workspace_.paths(kind)) {
            const SharedFile<T> file = edited_file<T>(workspace_, path);
            if (!file || (contents_.contains(path) && !contents_.at(path))) continue;
            T value = file->value;
            change(value);
            if (value == file->value) continue;
            (file->parsed ? changed : unparsed).push_back(path);
            if (file->parsed)
                contents_[path] =
                    make_content(row_of(kind).form.write(&std::as_const(value), path, file->text, manifest_),
                                 drafts_at(workspace_, path));
        }
    }

    /// The paths that were changed, and those that would have been if they parsed.
    std::vector<std::string> changed;
    std::vector<std::string> unparsed;

private:
    const Workspace& workspace_;
    Contents& contents_;
    const Manifest& manifest_;
};

/// One undo step. Each document that had to be left as it was gets a notice.
void apply_rewriting(Workspace& workspace, const Contents& contents, const Rewriting& rewriting, const Edit& edit,
                     const std::string& focus);

}  // namespace tile2d::editor
