#pragma once

#include <cstdint>
#include <tile2d/core/geometry.hpp>

namespace tile2d::editor {

class Jobs;
class Preview;
class Workspace;

/// The parts of the model that features share while a project is open. The feature that owns a part sets its pointer
/// when it is added, so none is null by the first frame.
struct Session {
    Workspace* workspace = nullptr;
    Jobs* jobs = nullptr;
    Preview* preview = nullptr;

    /// What the world panel looks at, which is where PLAY starts in the world.
    std::uint64_t world_seed = 1;
    Point world_spot;
};

}  // namespace tile2d::editor
