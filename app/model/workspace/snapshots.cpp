#include "model/workspace/snapshots.hpp"

#include <map>
#include <mutex>
#include <utility>
#include <vector>

namespace tile2d::editor {

struct Snapshots::Buffer {
    Project project;
    /// What the parts of `project` are copies of.
    std::shared_ptr<const CatalogFile> catalog;
    std::vector<std::shared_ptr<const RoomFile>> rooms;
};

struct Snapshots::Spares {
    static constexpr std::size_t most = 3;

    std::unique_ptr<Buffer> take() {
        const std::scoped_lock lock(mutex);
        if (buffers.empty()) return std::make_unique<Buffer>();
        std::unique_ptr<Buffer> buffer = std::move(buffers.back());
        buffers.pop_back();
        return buffer;
    }

    void give_back(std::unique_ptr<Buffer> buffer) {
        const std::scoped_lock lock(mutex);
        if (buffers.size() < most) buffers.push_back(std::move(buffer));
    }

    std::mutex mutex;
    std::vector<std::unique_ptr<Buffer>> buffers;
};

Snapshots::Snapshots(Version Document::*side) : side_(side), spares_(std::make_shared<Spares>()) {}

std::shared_ptr<const Project> Snapshots::get(const Documents& documents, const Project& frame,
                                              std::uint64_t revision) {
    if (latest_ && revision == revision_) return latest_;
    const std::shared_ptr<Buffer> buffer(spares_->take().release(), [spares = spares_](Buffer* unused) {
        spares->give_back(std::unique_ptr<Buffer>(unused));
    });
    light_.root = frame.root;
    light_.files = frame.files;
    light_.diagnostics = frame.diagnostics;
    light_.manifest = *(documents.manifest().*side_).as<Manifest>();
    fill_shared_parts(documents);
    Project& project = buffer->project;
    Project former = std::exchange(project, light_);
    project.catalog = std::move(former.catalog);
    project.rooms = std::move(former.rooms);
    if (auto catalog = (documents.catalog().*side_).as<Catalog>(); catalog != buffer->catalog) {
        project.catalog = *catalog;
        buffer->catalog = std::move(catalog);
    }
    fill_rooms(*buffer, documents);
    revision_ = revision;
    latest_ = std::shared_ptr<const Project>(buffer, &project);
    return latest_;
}

void Snapshots::fill_rooms(Buffer& buffer, const Documents& documents) const {
    std::vector<std::shared_ptr<const RoomFile>> rooms;
    for (const auto& entry : documents.all()) {
        if (auto room = (entry.second.*side_).as<Room>()) rooms.push_back(std::move(room));
    }
    buffer.project.rooms.resize(rooms.size());
    buffer.rooms.resize(rooms.size());
    for (std::size_t index = 0; index < rooms.size(); ++index) {
        if (rooms[index] != buffer.rooms[index]) buffer.project.rooms[index] = *rooms[index];
    }
    buffer.rooms = std::move(rooms);
}

// A pointer stays the same while no file behind it changes, so that painting a room does not regenerate the world.
void Snapshots::fill_shared_parts(const Documents& documents) {
    std::map<DocumentKind, std::vector<AnyFile>> files;
    for (const KindRow& row : document_kinds()) {
        if (row.part.put) files[row.kind];
    }
    for (const auto& entry : documents.all()) {
        const auto list = files.find(entry.second.kind);
        if (list != files.end() && (entry.second.*side_).file) list->second.push_back((entry.second.*side_).file);
    }
    for (const auto& [kind, list] : files) row_of(kind).part.put(light_, list);
}

}  // namespace tile2d::editor
