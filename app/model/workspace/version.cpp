#include "model/workspace/version.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

namespace tile2d::editor {

namespace {

template <class Result, class Get>
Result part_of(const Version& version, Get get) {
    return std::visit(
        [&]<class File>(const File& file) -> Result {
            if constexpr (std::is_same_v<File, std::monostate>) {
                return {};
            } else {
                return get(*file);
            }
        },
        version.file);
}

}  // namespace

Diagnostics Version::diagnostics() const {
    return part_of<Diagnostics>(*this, [](const auto& source) { return source.diagnostics; });
}

std::string Version::first_error() const {
    const Diagnostics found = diagnostics();
    const auto error = std::ranges::find(found, Severity::error, &Diagnostic::severity);
    return error == found.end() ? "" : error->message;
}

bool Version::parsed() const {
    return part_of<bool>(*this, [](const auto& source) { return source.parsed; });
}

Version read_version(DocumentKind kind, const std::string& path, const ContentPtr& content,
                     std::span<const Theme> themes) {
    if (!content) return {};
    const auto version = [&]<class T>(SourceFile<T> file) {
        return Version{content, std::make_shared<const SourceFile<T>>(std::move(file))};
    };
    switch (kind) {
        case DocumentKind::manifest:
            return version(read_manifest(path, content->text));
        case DocumentKind::catalog:
            return version(read_catalog(path, content->text));
        case DocumentKind::room:
            return version(read_room(path, content->text, themes));
        case DocumentKind::blueprint:
            return version(read_blueprint(path, content->text));
        case DocumentKind::world:
            return version(read_world(path, content->text));
    }
    return {};
}

std::vector<DraftPoint> drafts_of(const Room& room) {
    std::vector<DraftPoint> drafts;
    for (int index = 0; const SpawnPoint& point : room.spawns) {
        if (point.table.empty()) drafts.push_back({index, point.cell, point.chance});
        ++index;
    }
    return drafts;
}

RoomFile with_drafts(RoomFile file, const std::vector<DraftPoint>& drafts) {
    std::vector<SpawnPoint>& spawns = file.value.spawns;
    for (const DraftPoint& draft : drafts) {
        const int index = std::clamp(draft.index, 0, static_cast<int>(spawns.size()));
        spawns.insert(spawns.begin() + index, SpawnPoint{draft.cell, draft.chance, {}});
    }
    return file;
}

}  // namespace tile2d::editor
