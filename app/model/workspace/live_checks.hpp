#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <tile2d/content/project.hpp>
#include <vector>

#include "model/jobs/jobs.hpp"

namespace tile2d::editor {

/// The checks of `--check`, run in the background as the project changes.
class LiveChecks {
public:
    using Rooms = std::vector<std::shared_ptr<const RoomFile>>;

    /// With null, start() does the work itself.
    explicit LiveChecks(Jobs* jobs);

    /// `with_drafts` are the rooms that hold more than the project shows: spawn points with an empty table.
    /// The rooms that the project's moves break against `saved_moves` get a warning.
    void start(std::uint64_t revision, std::shared_ptr<const Project> project, Rooms with_drafts, Moves saved_moves);
    bool started_for(std::uint64_t revision, const Moves& saved_moves) const {
        return started_ == revision && saved_moves_ == saved_moves;
    }
    /// The revision that found() is about.
    std::uint64_t finished_revision() const { return finished_; }
    /// Sorted by file, then by place.
    const Diagnostics& found() const { return found_; }

private:
    Diagnostics found_;
    std::uint64_t started_ = 0;
    Moves saved_moves_;
    std::uint64_t finished_ = 0;
    std::optional<Task> task_;
};

}  // namespace tile2d::editor
