#pragma once

#include <memory>
#include <tile2d/floor/room_cache.hpp>
#include <vector>

namespace tile2d {

struct RoomNotes;

/// Null when the cache does not serve the project.
RoomMemo* memo_for(const RoomCache& cache, const Project& project);

namespace floor_stages {

struct Library;
struct RoomTables;

/// The inside of a FloorCompiler, which can also draw on a cache.
class DepthCompiler {
public:
    /// `memo` may be null, and must outlive it.
    DepthCompiler(const Project& project, RoomMemo* memo);

    Result<FloorContent> compile(int depth);

private:
    void compile_rooms(FloorTables& tables);
    std::shared_ptr<const RoomTables> tables_of(std::size_t room, int depth, int corridor_width);

    RoomMemo* memo_;
    std::shared_ptr<const Library> library_;
    /// By room; empty without a memo.
    std::vector<std::shared_ptr<RoomNotes>> notes_;
    /// What each room last compiled to.
    std::vector<std::shared_ptr<const RoomTables>> latest_rooms_;
    std::shared_ptr<const FloorTables> latest_;
};

}  // namespace floor_stages
}  // namespace tile2d
