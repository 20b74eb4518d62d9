#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tile2d/floor/floor.hpp>
#include <tile2d/floor/generator.hpp>

#include "model/workspace/workspace.hpp"

namespace tile2d::editor {

/// The open room as seeds roll it, and which of those rolls the canvas shows.
class RoomVariants {
public:
    explicit RoomVariants(const Workspace& workspace) : workspace_(workspace) {}

    /// Null when no room is open, or it cannot be read. The same pointer until the project or the depth changes.
    std::shared_ptr<const Floor> roll(Seed seed, int depth);

    void show(Seed seed);
    void show_next() { show(++last_seed_); }
    void show_as_drawn() { shown_.reset(); }
    /// Nothing while the canvas shows the room as drawn, to which any edit of the room goes back.
    std::optional<Seed> shown() const;

private:
    struct Source {
        std::string path;
        std::uint64_t revision = 0;
        int depth = 0;
        friend bool operator==(const Source&, const Source&) = default;
    };

    const Workspace& workspace_;
    Source source_;
    std::optional<RoomRoller> roller_;
    std::map<Seed, std::shared_ptr<const Floor>> rolls_;
    std::optional<Source> shown_;
    Seed last_seed_ = 0;
};

}  // namespace tile2d::editor
