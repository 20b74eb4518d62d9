#pragma once

#include <map>
#include <memory>
#include <set>
#include <tile2d/content/project.hpp>
#include <tile2d/render/framebuffer.hpp>
#include <vector>

#include "model/jobs/jobs.hpp"
#include "model/lab/seed_history.hpp"

namespace tile2d::editor {

struct Thumbnail {
    /// Empty when the depth gives no floor.
    Framebuffer picture;
    int monsters = 0;
    int loot = 0;
    Fixed danger;
};

/// Small pictures of the floors in sight, drawn in the background. It keeps no others.
class Thumbnails {
public:
    struct Entry {
        /// Null until it has been drawn once.
        std::shared_ptr<const Thumbnail> thumbnail;
        /// False for one of an earlier project or zoom.
        bool current = false;
    };

    explicit Thumbnails(Jobs& jobs) : task_(jobs) {}

    /// `zoom` is a picture_zoom(). A floor from a flow has a size of its own, and is fitted to a square of `pixels`.
    /// Call it on each frame, before want().
    void set_source(const std::shared_ptr<const Project>& project, float zoom, int pixels = 128);
    Entry want(FloorAddress address);
    /// Once a frame: draws what was wanted since the last call, in that order, and forgets the rest.
    void update();

private:
    /// By depth. Only the task's runs touch it, and they never overlap.
    struct Compiled;

    void draw(std::vector<FloorAddress> missing);

    std::shared_ptr<const Project> project_;
    float zoom_ = 1;
    int pixels_ = 0;
    std::shared_ptr<Compiled> compiled_;
    std::map<FloorAddress, Entry> entries_;
    std::vector<FloorAddress> wanted_;
    std::set<FloorAddress> ordered_;
    Task task_;
};

}  // namespace tile2d::editor
