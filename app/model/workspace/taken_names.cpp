#include "model/workspace/taken_names.hpp"

#include <tile2d/core/file_names.hpp>
#include <tile2d/core/files.hpp>
#include <tile2d/core/text.hpp>

#include "model/workspace/library.hpp"
#include "model/workspace/names.hpp"
#include "model/workspace/parts.hpp"

namespace tile2d::editor {

std::string stem_of(const std::string& path) { return to_utf8(to_path(path).stem()); }

TakenNames::TakenNames(const Workspace& workspace, DocumentKind kind, const std::string& except)
    : extension_(row_of(kind).extension) {
    for (const auto& [path, document] : workspace.parts().documents.all()) {
        if (document.kind != kind || path == except) continue;
        if (document.edited.content) {
            paths_.insert(file_identity(path));
            names_.insert(file_identity(document_name(workspace, path)));
            if (document.room) keys_.insert(file_identity(document.room->value.seed_key()));
        } else if (const StepPtr last = workspace.parts().editing.history().next(path, Direction::undo);
                   last && last->changes.size() > 1) {
            former_stems_.insert(file_identity(stem_of(path)));
        }
    }
}

bool TakenNames::has_name(const std::string& name) const { return names_.contains(file_identity(name)); }

std::string TakenNames::name_like(const std::string& name) const {
    return free_name(name, [&](const std::string& candidate) {
        return has_name(candidate) || former_stems_.contains(file_identity(file_stem_for(candidate)));
    });
}

std::string TakenNames::key_like(const std::string& key) const {
    return free_name(key, [&](const std::string& candidate) { return keys_.contains(file_identity(candidate)); });
}

std::string TakenNames::path_like(const std::string& folder, const std::string& name) const {
    const auto taken = [&](const std::string& stem) {
        return paths_.contains(file_identity(folder + stem + extension_));
    };
    return folder + free_name(file_stem_for(name), taken) + extension_;
}

}  // namespace tile2d::editor
