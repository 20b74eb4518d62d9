#include "model/workspace/typed_documents.hpp"

#include <fmt/core.h>

#include "model/workspace/kind_table.hpp"
#include "model/workspace/parts.hpp"
#include "model/workspace/rewriting.hpp"

namespace tile2d::editor {

AnyFile edited_file(const Workspace& workspace, const std::string& path) {
    const Document* document = workspace.parts().documents.find(path);
    return document && document->edited.content ? document->edited.file : AnyFile{};
}

std::string written_over(const Workspace& workspace, const std::string& path, const std::any& value,
                         std::string_view previous) {
    return workspace.parts().documents.row_for(path).form.write(value, path, previous, workspace.manifest().value);
}

// Within a gesture the text is written over that of its start, so a drag that comes back restores the bytes.
AnyFile file_to_rewrite(Workspace& workspace, const std::string& path, const Edit& edit) {
    WorkspaceParts& parts = workspace.parts();
    if (!parts.may_rewrite(path)) return {};
    const Version& base = parts.editing.base(path, edit);
    return base.parsed() ? base.file : edited_file(workspace, path);
}

bool set_parsing_content(Workspace& workspace, const std::string& path, const ContentPtr& content, const Edit& edit) {
    WorkspaceParts& parts = workspace.parts();
    if (const Version result = parts.documents.read(path, content); !result.parsed()) {
        parts.refuse(fmt::format("{} cannot hold that: {}", path, result.first_error()));
        return false;
    }
    parts.apply({{path, content}}, edit, path);
    return true;
}

std::vector<DraftPoint> drafts_at(const Workspace& workspace, const std::string& path) {
    return workspace.parts().documents.content(path)->drafts;
}

void apply_rewriting(Workspace& workspace, const Contents& contents, const Rewriting& rewriting, const Edit& edit,
                     const std::string& focus) {
    WorkspaceParts& parts = workspace.parts();
    for (const std::string& path : rewriting.unparsed)
        parts.refuse(fmt::format("{} does not parse, so it was left as it is.", path));
    parts.editing.commit();
    parts.apply(contents, edit, focus);
}

}  // namespace tile2d::editor
