#include "model/world/world_chunks.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <thread>
#include <utility>

namespace tile2d::editor {
namespace {

/// About 256 pixels, and half of that far out, where each pixel costs many cells.
int chunk_cells(WorldZoom zoom) { return std::min(256 * zoom.cells / zoom.pixels, 1024); }

}  // namespace

WorldChunks::WorldChunks(Jobs& jobs) {
    const unsigned threads = std::clamp(std::thread::hardware_concurrency(), 2U, 4U);
    for (unsigned thread = 0; thread < threads; ++thread) tasks_.emplace_back(jobs);
}

void WorldChunks::update(const std::shared_ptr<const WorldScene>& scene, Rect area, WorldZoom zoom) {
    ++frame_;
    latest_ = scene;
    area_ = area;
    zoom_ = zoom;
    const int side = chunk_cells(zoom);
    std::vector<Key> wanted;
    for (int row = floor_divide(area.y, side); row <= floor_divide(area.bottom() - 1, side); ++row) {
        for (int column = floor_divide(area.x, side); column <= floor_divide(area.right() - 1, side); ++column) {
            wanted.emplace_back(zoom.pixels, zoom.cells, column, row);
        }
    }
    bool restart = std::exchange(wanted_, std::move(wanted)) != wanted_;
    complete_ = all_painted();
    if (complete_) show_staged();
    // A scene is finished before the next is begun, so that scrubbing shows pictures however fast it goes.
    if ((complete_ || !painting_) && painting_ != latest_) {
        painting_ = latest_;
        ++edition_;
        complete_ = false;
        restart = true;
    }
    if (restart) start_missing();
    trim();
}

bool WorldChunks::painted(const Key& key) const {
    const auto found = cache_.find(key);
    return staged_.contains(key) || (found != cache_.end() && found->second.edition == edition_);
}

bool WorldChunks::all_painted() const {
    return std::ranges::all_of(wanted_, [this](const Key& key) { return painted(key); });
}

void WorldChunks::start_missing() {
    struct Queue {
        std::vector<std::pair<Key, Rect>> chunks;
        std::atomic<std::size_t> next = 0;
    };
    const auto queue = std::make_shared<Queue>();
    const int side = chunk_cells(zoom_);
    for (const Key& key : wanted_) {
        if (!painted(key))
            queue->chunks.emplace_back(key, Rect{std::get<2>(key) * side, std::get<3>(key) * side, side, side});
    }
    std::ranges::sort(queue->chunks, {}, [&](const std::pair<Key, Rect>& chunk) {
        const Point offset = chunk.second.origin() - area_.origin();
        return std::abs(2 * offset.x + side - area_.width) + std::abs(2 * offset.y + side - area_.height);
    });
    for (std::size_t task = 0; task < tasks_.size(); ++task) {
        tasks_[task].cancel();
        if (task >= queue->chunks.size()) continue;
        tasks_[task].start([this, queue, scene = painting_, zoom = zoom_](Job& job) {
            const WorldScenePainter painter(*scene, zoom);
            for (std::size_t index = queue->next++; index < queue->chunks.size() && !job.cancelled();
                 index = queue->next++) {
                const Rect area = queue->chunks[index].second;
                const WorldChunk chunk{area, zoom, std::make_shared<Framebuffer>(painter.paint(area))};
                job.post([this, key = queue->chunks[index].first, chunk] { take(key, chunk); });
            }
        });
    }
}

void WorldChunks::take(const Key& key, WorldChunk chunk) {
    if (cache_.contains(key)) {
        staged_[key] = std::move(chunk);
    } else {
        cache_[key] = {std::move(chunk), edition_, frame_};
    }
}

void WorldChunks::show_staged() {
    for (auto& [key, chunk] : staged_) cache_[key] = {std::move(chunk), edition_, frame_};
    staged_.clear();
    std::erase_if(cache_, [this](const auto& item) { return item.second.edition != edition_; });
}

void WorldChunks::trim() {
    for (const Key& key : wanted_) {
        if (const auto found = cache_.find(key); found != cache_.end()) found->second.last_seen = frame_;
    }
    while (cache_.size() > wanted_.size() + spare) {
        const auto oldest =
            std::ranges::min_element(cache_, {}, [](const auto& item) { return item.second.last_seen; });
        staged_.erase(oldest->first);
        cache_.erase(oldest);
    }
}

std::vector<WorldChunk> WorldChunks::visible() const {
    const bool gaps = !std::ranges::all_of(wanted_, [this](const Key& key) { return cache_.contains(key); });
    std::vector<const Entry*> entries;
    for (const auto& [key, entry] : cache_) {
        if ((gaps || entry.chunk.zoom == zoom_) && !intersection(entry.chunk.area, area_).empty())
            entries.push_back(&entry);
    }
    std::ranges::stable_sort(entries, {}, [this](const Entry* entry) {
        return std::pair{entry->chunk.zoom == zoom_, entry->last_seen};
    });
    std::vector<WorldChunk> chunks;
    chunks.reserve(entries.size());
    for (const Entry* entry : entries) chunks.push_back(entry->chunk);
    return chunks;
}

}  // namespace tile2d::editor
