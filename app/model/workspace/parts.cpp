#include "model/workspace/parts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/render/sprite_library.hpp>
#include <utility>

#include "model/settings/path_spelling.hpp"

namespace tile2d::editor {
namespace {

void keep_current_in_list(std::string& current, const std::vector<std::string>& paths) {
    const auto next = std::ranges::lower_bound(paths, current);
    current = next != paths.end() ? *next : paths.empty() ? "" : paths.back();
}

// FNV-1a. The name must not differ between builds, as that of std::hash may.
std::string folder_name_for(const std::filesystem::path& root) {
    std::uint64_t hash = 14695981039346656037U;
    for (const unsigned char byte : path_identity(root)) hash = (hash ^ byte) * 1099511628211U;
    return fmt::format("{:016x}", hash);
}

}  // namespace

void DiskState::drop_scan() {
    if (arrived || (scan && scan->running())) stale = true;
    if (scan) scan->cancel();
    arrived.reset();
}

WorkspaceParts::WorkspaceParts(WorkspaceOptions given, std::uint64_t revision)
    : options(std::move(given)),
      sprites(std::make_shared<const SpriteLibrary>()),
      documents(revision),
      checks(options.jobs) {}

void WorkspaceParts::apply(const Contents& contents, const Edit& edit, const std::string& focus) {
    if (!editing.apply(contents, edit)) return;
    selection.focused = focus;
    changed();
}

bool WorkspaceParts::may_rewrite(const std::string& path) {
    const Document* document = documents.find(path);
    if (!document || !document->edited.content) return false;
    if (document->edited.parsed()) return true;
    refuse(fmt::format("{} has to be mended in a text editor first: {}", path, document->edited.first_error()));
    return false;
}

void WorkspaceParts::changed() {
    if (!documents.content(selection.room)) {
        keep_current_in_list(selection.room, documents.paths(DocumentKind::room));
        selection.spawn.reset();
    }
    keep_current_in_list(selection.blueprint, documents.paths(DocumentKind::blueprint));
    keep_current_in_list(selection.flow, documents.paths(DocumentKind::flow));
    keep_current_in_list(selection.look, documents.paths(DocumentKind::look));
    if (recovery) {
        UnsavedWork work;
        for (const std::string& path : documents.modified()) {
            const Document& document = *documents.find(path);
            const std::set<std::string> names = editing.names_of(path);
            work.push_back({path, document.saved.content, document.edited.content, document.conflict,
                            names.size() > 1 ? *names.begin() : ""});
        }
        recovery->submit(std::move(work));
    }
    if (options.wake) options.wake();
}

std::filesystem::path WorkspaceParts::state_folder(const char* name) const {
    if (options.state_folder.empty() || frame.root.empty()) return {};
    return options.state_folder / name / folder_name_for(frame.root);
}

}  // namespace tile2d::editor
