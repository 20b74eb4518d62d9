#include "model/workspace/snapshots.hpp"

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
    Project& project = buffer->project;
    project.root = frame.root;
    project.files = frame.files;
    project.diagnostics = frame.diagnostics;
    project.manifest = *(documents.manifest().*side_).as<Manifest>();
    if (auto catalog = (documents.catalog().*side_).as<Catalog>(); catalog != buffer->catalog) {
        project.catalog = *catalog;
        buffer->catalog = std::move(catalog);
    }
    fill_rooms(*buffer, documents);
    project.world = world_files(documents);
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

// The pointer stays the same while no part of it changes, so that painting a room does not regenerate the world.
std::shared_ptr<const WorldFiles> Snapshots::world_files(const Documents& documents) const {
    WorldFiles files;
    for (const auto& entry : documents.all()) {
        const Version& version = entry.second.*side_;
        if (auto world = version.as<World>()) files.world = std::move(world);
        if (auto blueprint = version.as<Blueprint>()) files.blueprints.push_back(std::move(blueprint));
    }
    if (!files.world && files.blueprints.empty()) return nullptr;
    std::shared_ptr<const WorldFiles> last = latest_ ? latest_->world : nullptr;
    if (last && last->world == files.world && last->blueprints == files.blueprints) return last;
    return std::make_shared<const WorldFiles>(std::move(files));
}

}  // namespace tile2d::editor
