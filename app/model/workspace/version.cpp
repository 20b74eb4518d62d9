#include "model/workspace/version.hpp"

#include <algorithm>

#include "model/workspace/kind_table.hpp"

namespace tile2d::editor {

std::string Version::first_error() const {
    const Diagnostics found = diagnostics();
    const auto error = std::ranges::find(found, Severity::error, &Diagnostic::severity);
    return error == found.end() ? "" : error->message;
}

Version read_version(DocumentKind kind, const std::string& path, const ContentPtr& content, const Manifest& manifest) {
    if (!content) return {};
    return {content, row_of(kind).form.read(path, content->text, manifest)};
}

std::vector<DraftPoint> drafts_of(const Room& room) {
    std::vector<DraftPoint> drafts;
    for (int index = 0; const SpawnPoint& point : room.spawns) {
        if (point.table.empty()) drafts.push_back({index, point});
        ++index;
    }
    return drafts;
}

RoomFile with_drafts(RoomFile file, const std::vector<DraftPoint>& drafts) {
    std::vector<SpawnPoint>& spawns = file.value.spawns;
    for (const DraftPoint& draft : drafts) {
        const int index = std::clamp(draft.index, 0, static_cast<int>(spawns.size()));
        spawns.insert(spawns.begin() + index, draft.point);
    }
    return file;
}

}  // namespace tile2d::editor
