#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <tuple>
#include <vector>

#include "model/jobs/jobs.hpp"
#include "model/world/world_scene.hpp"

namespace tile2d::editor {

struct WorldChunk {
    Rect area;
    WorldZoom zoom;
    /// Another pointer whenever the picture changes.
    std::shared_ptr<const Framebuffer> pixels;
};

/// Pictures of the world in squares, painted on background threads. After a change the old ones stay until the whole
/// view is ready, so the view is never blank and never a patchwork.
class WorldChunks {
public:
    /// How many it keeps besides those in sight.
    static constexpr std::size_t spare = 96;

    explicit WorldChunks(Jobs& jobs);

    /// Call it each frame. Another `scene` pointer means that the pictures are out of date.
    void update(const std::shared_ptr<const WorldScene>& scene, Rect area, WorldZoom zoom);

    /// What to draw, back to front: those of another zoom stand in while some are missing.
    std::vector<WorldChunk> visible() const;
    /// The whole view shows the latest scene.
    bool ready() const { return complete_ && painting_ == latest_; }
    std::size_t size() const { return cache_.size() + staged_.size(); }

private:
    /// Pixels and cells of the zoom, column and row.
    using Key = std::tuple<int, int, int, int>;

    struct Entry {
        WorldChunk chunk;
        std::uint64_t edition = 0;
        std::uint64_t last_seen = 0;
    };

    bool all_painted() const;
    bool painted(const Key& key) const;
    void start_missing();
    void take(const Key& key, WorldChunk chunk);
    void show_staged();
    void trim();

    std::shared_ptr<const WorldScene> latest_;
    std::shared_ptr<const WorldScene> painting_;
    /// Counts the scenes that were begun.
    std::uint64_t edition_ = 0;
    std::uint64_t frame_ = 0;
    Rect area_;
    WorldZoom zoom_;
    std::vector<Key> wanted_;
    bool complete_ = false;
    std::map<Key, Entry> cache_;
    /// Replacements that wait for the rest of the view.
    std::map<Key, WorldChunk> staged_;
    std::deque<Task> tasks_;
};

}  // namespace tile2d::editor
