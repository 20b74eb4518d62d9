#pragma once

#include <cstdint>
#include <memory>
#include <tile2d/content/project.hpp>
#include <tile2d/floor/room_cache.hpp>

#include "model/workspace/documents.hpp"

namespace tile2d::editor {

/// Assembles the edited or the saved versions of the documents into immutable projects.
/// A project holds its rooms by value, so one that nobody reads any more is taken back and only patched: an edit then
/// costs one room, not thousands.
class Snapshots {
public:
    explicit Snapshots(Version Document::*side);

    /// `frame` gives what belongs to no document. The result is kept for as long as `revision` stays the same. It
    /// shares the cache of the `other` side where it can.
    std::shared_ptr<const Project> get(const Documents& documents, const Project& frame, std::uint64_t revision,
                                       const Snapshots& other);

private:
    friend RoomCache cache_of(const std::shared_ptr<const Project>& snapshot);

    struct Buffer;
    struct Spare;
    struct Loan;

    void fill_rooms(Buffer& buffer, const Documents& documents) const;
    void fill_shared_parts(const Documents& documents);

    Version Document::*side_;
    std::shared_ptr<Spare> spare_;
    RoomCache cache_;
    /// All but the catalog and the rooms.
    Project light_;
    std::shared_ptr<const Project> latest_;
    std::uint64_t revision_ = 0;
};

}  // namespace tile2d::editor
