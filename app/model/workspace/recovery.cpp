#include "model/workspace/recovery.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <system_error>
#include <utility>

#include "model/workspace/parts.hpp"

namespace tile2d::editor {
namespace {

ContentPtr saved_content(const Documents& documents, const std::string& path) {
    const Document* document = documents.find(path);
    return document ? document->saved.content : nullptr;
}

std::optional<LeftWork> claim(const Documents& documents, const std::filesystem::path& file) {
    auto lock = std::make_shared<FileLock>(lock_path_of(file));
    if (!lock->held()) return std::nullopt;
    std::optional<UnsavedWork> work = read_recovery_file(file);
    if (!work) return std::nullopt;
    std::erase_if(*work, [&](const UnsavedDocument& document) {
        return same_text(document.edited, saved_content(documents, document.path));
    });
    std::error_code ignored;
    if (work->empty()) std::filesystem::remove(file, ignored);
    const auto usable = [&](const UnsavedDocument& document) {
        const auto kind = documents.kind_for(document.path);
        return kind && (document.edited || !row_of(*kind).always_there);
    };
    const auto rest = std::stable_partition(work->begin(), work->end(), usable);
    if (rest == work->begin()) return std::nullopt;
    const auto age = std::filesystem::file_time_type::clock::now() - std::filesystem::last_write_time(file, ignored);
    return LeftWork{file,
                    std::chrono::duration_cast<std::chrono::seconds>(age),
                    {work->begin(), rest},
                    {rest, work->end()},
                    std::move(lock)};
}

}  // namespace

std::vector<LeftWork> find_left_work(const Workspace& workspace) {
    const WorkspaceParts& parts = workspace.parts();
    std::vector<LeftWork> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(parts.state_folder("recovery"), error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().extension() != recovery_extension) continue;
        if (auto work = claim(parts.documents, entry->path())) found.push_back(std::move(*work));
    }
    std::ranges::sort(found, std::greater<>{}, &LeftWork::age);
    return found;
}

void recover(Workspace& workspace, const LeftWork& work) {
    WorkspaceParts& parts = workspace.parts();
    Contents contents;
    Renames renames;
    for (const UnsavedDocument& document : work.documents) {
        contents[document.path] = document.edited;
        renames[document.path] = document.rename;
    }
    parts.editing.apply(contents, "Recover unsaved work", std::move(renames));
    for (const UnsavedDocument& document : work.documents) {
        if (document.conflict || !same_text(document.saved, saved_content(parts.documents, document.path))) {
            parts.documents.set_conflict(document.path, true);
        }
        workspace.select(document.path);
    }
    parts.changed();
    if (parts.recovery && parts.recovery->flush()) discard(work);
}

void discard(const LeftWork& work) {
    std::error_code ignored;
    if (work.misplaced.empty()) {
        std::filesystem::remove(work.file, ignored);
    } else {
        write_recovery_file(work.file, work.misplaced);
    }
}

void abandon_unsaved_work(Workspace& workspace) {
    if (auto& recovery = workspace.parts().recovery) recovery->submit({});
}

}  // namespace tile2d::editor
