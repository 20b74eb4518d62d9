#include "model/preview/preview.hpp"

#include <algorithm>
#include <tile2d/core/limits.hpp>
#include <tile2d/floor/generator.hpp>
#include <utility>

#include "model/workspace/snapshot_floors.hpp"

namespace tile2d::editor {

void Preview::set_project(std::shared_ptr<const Project> project) {
    if (project == project_) return;
    project_ = std::move(project);
    compile();
}

void Preview::set_seed(Seed seed) {
    if (seed == seed_) return;
    seed_ = seed;
    // A compilation under way is left to finish, and then catches up with the seed.
    if (content_current_) generate();
}

void Preview::set_depth(int depth) {
    depth = std::clamp(depth, 1, limits::depth);
    if (depth == depth_) return;
    depth_ = depth;
    compile();
}

void Preview::compile() {
    content_current_ = !project_;
    if (!project_) {
        task_.cancel();
        floor_.reset();
        errors_.clear();
        return;
    }
    task_.start([this, project = project_, depth = depth_, seed = seed_](Job& job) {
        Result<FloorContent> content = compile_snapshot(project, depth);
        if (job.cancelled()) return;
        std::shared_ptr<const Floor> floor;
        if (content.value) floor = std::make_shared<Floor>(generate_floor(*content.value, seed));
        job.post([this, floor, errors = floor ? Diagnostics() : std::move(content.diagnostics)] {
            floor_ = floor;
            errors_ = errors;
            content_current_ = true;
            if (!current()) generate();
        });
    });
}

void Preview::generate() {
    if (!floor_) return;
    task_.start([this, content = floor_->content, seed = seed_](Job& job) {
        job.post([this, floor = std::make_shared<const Floor>(generate_floor(content, seed))] { floor_ = floor; });
    });
}

}  // namespace tile2d::editor
