#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <tile2d/content/project.hpp>
#include <unordered_map>
#include <vector>

#include "content/project/room_copies.hpp"

namespace tile2d {

namespace floor_stages {
struct RoomTables;
}

/// What has been worked out for one version of a room.
struct RoomNotes {
    std::string text;
    /// The blueprints of its pieces; null for a room that has none.
    std::shared_ptr<const WorldFiles> pieces;

    /// Guards what follows, and is held during the work, so that two threads do not both do it.
    std::mutex mutex;
    std::optional<Diagnostics> problems;
    std::optional<bool> faultless;
    std::optional<bool> round_trips;
    /// One for each range of depths and width of corridor that was asked for.
    std::vector<std::shared_ptr<const floor_stages::RoomTables>> tables;
};

/// What samples of a world showed, which no edit of a room changes.
struct WorldNotes {
    std::mutex mutex;
    std::shared_ptr<const WorldFiles> files;
    Diagnostics problems;
};

/// The inside of a RoomCache.
class RoomMemo {
public:
    explicit RoomMemo(const Project& project);

    bool serves(const Project& project) const;
    /// Blank for a room that has changed. `project` is one that it serves().
    std::shared_ptr<RoomNotes> notes_on(const RoomFile& file, const Project& project);

    std::atomic<std::uint64_t> work_done = 0;
    WorldNotes world;
    RoomCopies copies;

private:
    Manifest settings_;
    std::string catalog_;
    bool catalog_has_errors_;
    bool flows_only_;
    std::mutex mutex_;
    /// By path.
    std::unordered_map<std::string, std::shared_ptr<RoomNotes>> notes_;
};

/// What `work` gives, which it is asked for only once for each version of the room. `memo` may be null.
template <class T, class Work>
T recall(RoomMemo* memo, const RoomFile& file, const Project& project, std::optional<T> RoomNotes::*note, Work work) {
    if (memo == nullptr) return work();
    const std::shared_ptr<RoomNotes> notes = memo->notes_on(file, project);
    const std::scoped_lock lock(notes->mutex);
    std::optional<T>& known = (*notes).*note;
    if (!known) ++memo->work_done;
    return known ? *known : known.emplace(work());
}

/// As the public functions of these names. `memo` may be null.
Diagnostics check_content(const Project& project, RoomMemo* memo);
std::vector<const RoomFile*> usable_rooms(const Project& project, RoomMemo* memo);

}  // namespace tile2d
