#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/jobs/jobs.hpp"
#include "model/world/world_scene.hpp"

namespace tile2d::editor {

class Workspace;

/// How the designer is looking at the world: the seed, the passes and the place. The world panels share one.
class WorldView {
public:
    explicit WorldView(Jobs& jobs) : search_(jobs) {}

    WorldCamera camera;
    Seed seed = default_seed;
    WorldPasses passes;
    /// The layer that the settings show.
    int layer = 0;

    /// The same pointer until something changes what it shows. While the world's file does not parse, the last one that
    /// did. Null without a world.
    std::shared_ptr<const WorldScene> scene(const Workspace& workspace);

    /// The surface and the layers under it.
    void show_all(const World& world);
    /// Straight up or down.
    void show_layer(const World& world, int index);

    /// Searches in the background and frames the nearest instance. Asked again while the camera has not moved, it goes
    /// on to the next nearest. `missing` runs when there is none.
    void jump_to(const Workspace& workspace, const std::string& blueprint, std::function<void()> missing);
    bool searching() const { return search_.running(); }
    /// Where the last jump ended, while that scene is shown.
    const std::optional<Structure>& found() const { return found_; }

private:
    std::shared_ptr<const WorldScene> scene_;
    Task search_;
    std::optional<Structure> found_;
    Point found_centre_;
    /// The instances that a run of jumps has shown.
    std::vector<Structure> visited_;
};

}  // namespace tile2d::editor
