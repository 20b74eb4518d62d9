#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <string>
#include <tile2d/core/random.hpp>
#include <vector>

#include "model/play/play_command.hpp"
#include "model/play/scratch_folder.hpp"

namespace tile2d::editor {

enum class PlayTarget : std::uint8_t { floor, room, world };

/// What the designer looked at when PLAY was pressed.
struct PlayRequest {
    PlayTarget target = PlayTarget::floor;
    /// As edited.
    std::shared_ptr<const Project> project;
    EditedFiles edited;
    Seed seed = default_seed;
    int depth = 1;
    /// The path of the room, for PlayTarget::room.
    std::string room;
    /// The place, for PlayTarget::world.
    Point spot;
    /// The name of a blueprint whose nearest instance takes the place of `spot`; may be empty.
    std::string blueprint;
};

/// A command ready to run, and the temporary files that it needs.
struct PlayPlan {
    std::vector<std::string> arguments;
    /// The project's folder or its temporary twin. The game runs in it.
    std::filesystem::path folder;
    Seed seed = default_seed;
    int depth = 1;
    std::vector<std::string> notes;
    /// Null when it needs none.
    std::shared_ptr<ScratchFolder> scratch;
};

/// Builds the floor and writes the files. It may take a while, and throws PlayError or an error of the file system.
PlayPlan plan_play(const PlayRequest& request, PlayCommand command, const std::atomic<bool>& cancelled);

}  // namespace tile2d::editor
