#pragma once

#include <memory>
#include <optional>
#include <tile2d/floor/floor.hpp>

#include "model/jobs/jobs.hpp"

namespace tile2d::editor {

/// The seed and depth that the whole editor looks at, and their floor, built in the background from the project as
/// edited. Until a new floor arrives the old one stays, and current() is false.
class Preview {
public:
    explicit Preview(Jobs& jobs) : task_(jobs) {}

    /// Costs nothing for the snapshot that it already has, so it can be called on each frame. Null is no project.
    void set_project(std::shared_ptr<const Project> project);
    void set_seed(Seed seed);
    /// Kept within 1 and limits::depth.
    void set_depth(int depth);

    const std::shared_ptr<const Project>& project() const { return project_; }
    Seed seed() const { return seed_; }
    int depth() const { return depth_; }

    /// Null before the first result, and when no floor can be built.
    const FloorContent* content() const { return floor_ ? &floor_->content : nullptr; }
    const std::shared_ptr<const Floor>& floor() const { return floor_; }
    /// Why no floor can be built.
    const Diagnostics& errors() const { return errors_; }

    /// Whether content() and errors() are those of project() and depth().
    bool content_current() const { return content_current_; }
    /// Whether floor() is also that of seed().
    bool current() const { return content_current_ && (!floor_ || floor_->seed == seed_); }

private:
    void compile();
    void generate();

    std::shared_ptr<const Project> project_;
    Seed seed_ = default_seed;
    int depth_ = 1;
    std::shared_ptr<const Floor> floor_;
    Diagnostics errors_;
    bool content_current_ = true;
    Task task_;
};

}  // namespace tile2d::editor
