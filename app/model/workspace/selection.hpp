#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <tile2d/core/diagnostic.hpp>
#include <vector>

namespace tile2d::editor {

/// A place that the designer asked to be shown.
struct Reveal {
    /// Rises with each request. A panel acts when it differs from the last one that the panel saw.
    std::uint64_t serial = 0;
    std::string path;
    Location location;
    std::vector<Point> cells;
};

/// What the panels share about where the designer is. Documents are named by path; an empty path is none.
struct Selection {
    std::string room;
    std::string blueprint;
    /// The document that Undo, Redo, Save and Reload act on. An edit sets it, and so does a panel that has the focus.
    std::string focused;
    /// The cell of the selected spawn point of `room`. There may be no point on it any more.
    std::optional<Point> spawn;
    /// The catalog id chosen in the palette.
    std::string entity;
    Reveal reveal;
    /// Which of the points on `spawn` it is, in the room's order: markers and alternatives may share a cell.
    int spawn_rank = 0;
    /// The cells of the spawn points among the selected cells of `room`. Each stands for all the points on it.
    std::vector<Point> points;
    std::string flow;
    std::string look;
    /// The node of `flow` that is under the pointer, on the flow's canvas or in the preview. Panels set the second,
    /// which becomes the first in the next frame.
    std::string pointed_node;
    std::string next_pointed_node;
    /// By name, in every room.
    std::set<std::string> hidden_layers;
    std::set<std::string> locked_layers;
};

}  // namespace tile2d::editor
