#include "model/workspace/saving.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <system_error>
#include <tile2d/core/files.hpp>

#include "model/workspace/outside_changes.hpp"
#include "model/workspace/parts.hpp"
#include "model/workspace/trash.hpp"

namespace tile2d::editor {
namespace {

ContentPtr read_from_disk(const std::filesystem::path& file, const Document& document) {
    std::error_code ignored;
    if (std::filesystem::status(file, ignored).type() != std::filesystem::file_type::not_found) {
        return make_content(read_file(file));
    }
    return row_of(document.kind).always_there ? make_content("") : nullptr;
}

// The watcher may be late or absent, so a save looks for itself.
void notice_outside_change(WorkspaceParts& parts, const std::string& path) {
    const Document& document = *parts.documents.find(path);
    const ContentPtr on_disk = read_from_disk(parts.frame.root / to_path(path), document);
    if (same_text(on_disk, document.saved.content)) return;
    parts.documents.set_saved(path, on_disk);
    parts.documents.set_conflict(path, true);
}

// The old file of a renamed document is still there when the new one has been written.
void inherit_permissions(const WorkspaceParts& parts, const std::string& path) {
    for (const std::string& name : parts.editing.names_of(path)) {
        const Document& former = *parts.documents.find(name);
        if (former.edited.content || !former.saved.content) continue;
        std::error_code error;
        const auto status = std::filesystem::status(parts.frame.root / to_path(name), error);
        if (!error) std::filesystem::permissions(parts.frame.root / to_path(path), status.permissions(), error);
    }
}

void put_on_disk(WorkspaceParts& parts, const std::string& path) {
    const Document& document = *parts.documents.find(path);
    const std::filesystem::path file = parts.frame.root / to_path(path);
    std::error_code error;
    if (document.edited.content) {
        std::filesystem::create_directories(file.parent_path(), error);
        if (!error) write_file(file, document.edited.content->text);
        if (!error && !document.saved.content) inherit_permissions(parts, path);
    } else {
        std::filesystem::remove(file, error);
    }
    if (error) throw FileError(error.message());
    const ContentPtr& written = document.edited.content;
    parts.documents.set_saved(path, written && !written->drafts.empty() ? make_content(written->text) : written);
}

// Undo can take a saved file away too, and the history that could bring it back ends with the editor.
void keep_unless_renamed(const WorkspaceParts& parts, const std::string& path) {
    const auto lives_on = [&](const std::string& name) { return parts.documents.content(name) != nullptr; };
    if (std::ranges::any_of(parts.editing.names_of(path), lives_on)) return;
    keep_in_trash(parts.trash(), path, parts.documents.find(path)->saved.content->text);
}

/// By its own path or through a link.
bool lies_outside(const WorkspaceParts& parts, const std::string& path) {
    std::error_code error;
    const std::filesystem::path file =
        std::filesystem::weakly_canonical(behind_links(parts.frame.root / to_path(path)), error);
    const std::filesystem::path way = file.lexically_relative(parts.frame.root);
    return !error && (way.empty() || *way.begin() == "..");
}

enum class Removed : bool { need_a_copy, have_a_copy };

template <class Action>
void for_each_modified(WorkspaceParts& parts, const std::set<std::string>& paths, SaveReport& report, Action action) {
    for (const std::string& path : paths) {
        if (!parts.documents.modified().contains(path)) continue;
        try {
            action(path, *parts.documents.find(path));
        } catch (const FileError& error) {
            report.failures.push_back({path, error.what()});
        }
    }
}

// Nothing is written unless all may be, and the old name of a renamed file goes only once the new one is there.
void save_together(WorkspaceParts& parts, const std::set<std::string>& paths, Removed removed, SaveReport& total) {
    SaveReport report;
    for_each_modified(parts, paths, report, [&](const std::string& path, const Document& document) {
        require_project_folder(parts);
        notice_outside_change(parts, path);
        if (document.conflict) report.conflicts.push_back(path);
        if (awaits_leave_to_write(parts, path)) report.outside.push_back(path);
    });
    for (const bool removing : {false, true}) {
        if (!report.complete()) break;
        for_each_modified(parts, paths, report, [&](const std::string& path, const Document& document) {
            if (!document.edited.content != removing) return;
            if (removing && removed == Removed::need_a_copy) keep_unless_renamed(parts, path);
            put_on_disk(parts, path);
            total.saved.push_back(path);
        });
    }
    if (report.complete()) {
        for (const std::string& path : paths) parts.editing.untie(path);
    }
    total.failures.insert(total.failures.end(), report.failures.begin(), report.failures.end());
    total.outside.insert(total.outside.end(), report.outside.begin(), report.outside.end());
    total.conflicts.insert(total.conflicts.end(), report.conflicts.begin(), report.conflicts.end());
}

SaveReport save_each(Workspace& workspace, const std::vector<std::string>& paths) {
    WorkspaceParts& parts = workspace.parts();
    SaveReport report;
    if (!workspace.is_open()) return report;
    if (!parts.editing.in_drag()) parts.editing.commit();
    parts.disk.drop_scan();
    std::set<std::string> tried;
    for (const std::string& path : paths) {
        if (tried.contains(path)) continue;
        std::set<std::string> tied = parts.editing.tied_to(path);
        save_together(parts, tied, Removed::need_a_copy, report);
        tried.merge(tied);
    }
    parts.changed();
    return report;
}

}  // namespace

SaveReport save(Workspace& workspace, const std::string& path) { return save_each(workspace, {path}); }

SaveReport save_all(Workspace& workspace) { return save_each(workspace, workspace.modified_paths()); }

SaveReport save_removal(Workspace& workspace, const std::string& path) {
    WorkspaceParts& parts = workspace.parts();
    parts.disk.drop_scan();
    SaveReport report;
    save_together(parts, parts.editing.names_of(path), Removed::have_a_copy, report);
    parts.changed();
    return report;
}

std::string to_string(const SaveFailure& failure) {
    return fmt::format("Could not save {}: {}.", failure.path, failure.cause);
}

void require_project_folder(const WorkspaceParts& parts) {
    if (std::error_code ignored; !std::filesystem::is_directory(parts.frame.root, ignored))
        throw FileError("the project's folder is gone");
}

bool awaits_leave_to_write(const WorkspaceParts& parts, const std::string& path) {
    return !parts.disk.may_write_outside && lies_outside(parts, path);
}

void allow_writing_outside(Workspace& workspace) { workspace.parts().disk.may_write_outside = true; }

}  // namespace tile2d::editor
