#include "model/workspace/snapshots.hpp"

#include <map>
#include <mutex>
#include <utility>
#include <vector>

#include "model/workspace/snapshot_floors.hpp"

namespace tile2d::editor {

struct Snapshots::Buffer {
    Project project;
    /// What the parts of `project` are copies of.
    std::shared_ptr<const CatalogFile> catalog;
    std::vector<std::shared_ptr<const RoomFile>> rooms;
};

/// One is enough to take turns with the latest, and each is as large as the project.
struct Snapshots::Spare {
    std::unique_ptr<Buffer> exchange(std::unique_ptr<Buffer> other) {
        const std::scoped_lock lock(mutex);
        return std::exchange(buffer, std::move(other));
    }

    std::mutex mutex;
    std::unique_ptr<Buffer> buffer;
};

/// The deleter of a snapshot. It carries the cache too, so that whoever is handed a snapshot has both.
struct Snapshots::Loan {
    void operator()(Buffer* unused) const { spare->exchange(std::unique_ptr<Buffer>(unused)); }

    std::shared_ptr<Spare> spare;
    RoomCache cache;
};

RoomCache cache_of(const std::shared_ptr<const Project>& snapshot) {
    const auto* loan = std::get_deleter<Snapshots::Loan>(snapshot);
    return loan ? loan->cache : RoomCache();
}

Snapshots::Snapshots(Version Document::*side) : side_(side), spare_(std::make_shared<Spare>()) {}

std::shared_ptr<const Project> Snapshots::get(const Documents& documents, const Project& frame, std::uint64_t revision,
                                              const Snapshots& other) {
    if (latest_ && revision == revision_) return latest_;
    latest_.reset();
    std::unique_ptr<Buffer> buffer = spare_->exchange(nullptr);
    if (!buffer) buffer = std::make_unique<Buffer>();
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
    if (!cache_.serves(project)) cache_ = other.cache_.serves(project) ? other.cache_ : RoomCache(project);
    const std::shared_ptr<Buffer> lent(buffer.release(), Loan{spare_, cache_});
    latest_ = std::shared_ptr<const Project>(lent, &project);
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
