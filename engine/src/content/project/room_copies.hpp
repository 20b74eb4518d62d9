#pragma once

#include <memory>
#include <span>
#include <tile2d/content/room.hpp>
#include <vector>

namespace tile2d {

struct RoomNotes;

/// Lends out the rooms of a project side by side, as compiled content holds them. Those who ask for the same versions
/// share one list, and a list that nobody reads any more is only patched, so an edit copies one room and not thousands.
/// Threads may share it.
class RoomCopies {
public:
    using Versions = std::vector<std::shared_ptr<RoomNotes>>;

    RoomCopies();

    /// `versions` has the notes of each of `files`.
    std::shared_ptr<const std::vector<Room>> of(std::span<const RoomFile* const> files, const Versions& versions);

private:
    struct List;
    struct State;

    std::shared_ptr<State> state_;
};

}  // namespace tile2d
