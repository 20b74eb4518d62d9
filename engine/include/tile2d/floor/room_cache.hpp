#pragma once

#include <cstdint>
#include <memory>
#include <tile2d/floor/floor_content.hpp>

namespace tile2d {

class RoomMemo;

/// What the checks found in each room and what it compiled to, for a program that works on one version of a project
/// after another. A room is known by its path and its text, so its value must be what was read from that text.
/// Copies are the same cache, and threads may share it.
class RoomCache {
public:
    /// Holds nothing and serves no project.
    RoomCache() = default;
    explicit RoomCache(const Project& project);

    /// Whether `project` has the catalog, and the settings that bear on single rooms, of the one that it was made for.
    /// For any other project the functions that take a cache do all their work anew.
    bool serves(const Project& project) const;
    /// How often one room was checked or compiled for it, or the world was sampled.
    std::uint64_t work_done() const;

private:
    friend RoomMemo* memo_for(const RoomCache& cache, const Project& project);

    std::shared_ptr<RoomMemo> memo_;
};

/// Gives what it gives without a cache, and compiles only the rooms that the cache does not hold.
Result<FloorContent> compile_floor_content(const Project& project, int depth, const RoomCache& cache);

}  // namespace tile2d
