#include <tile2d/floor/room_cache.hpp>

#include "content/project/room_memo.hpp"
#include "floor/depth_compiler.hpp"

namespace tile2d {

RoomCache::RoomCache(const Project& project) : memo_(std::make_shared<RoomMemo>(project)) {}

bool RoomCache::serves(const Project& project) const { return memo_ && memo_->serves(project); }

std::uint64_t RoomCache::work_done() const { return memo_ ? memo_->work_done.load() : 0; }

RoomMemo* memo_for(const RoomCache& cache, const Project& project) {
    return cache.serves(project) ? cache.memo_.get() : nullptr;
}

Result<FloorContent> compile_floor_content(const Project& project, int depth, const RoomCache& cache) {
    return floor_stages::DepthCompiler(project, memo_for(cache, project)).compile(depth);
}

}  // namespace tile2d
