#pragma once

#include <tile2d/content/fields.hpp>

#include "model/workspace/upgrading.hpp"
#include "studio.hpp"

namespace tile2d::editor::test_tools {

/// The studio in format 2, with water, a lever that opens gates, and a room that uses them.
struct Format2Studio : RoomStudio {
    Format2Studio() {
        workspace.set_text(
            "project.json",
            R"({"format": 2, "view": "top_down", "tiles": [{"name": "water", "symbol": "~", "move": "hazard"}]})",
            "Set up");
        workspace.set_text(
            "catalog/entities.txt",
            "entity rat class=monster\nentity lever class=prop\nentity gate class=prop\nentity fish "
            "class=monster on=water\n"
            "field opens type=ref for=lever\nfield facing type=direction for=lever\nfield goal type=cell "
            "for=lever\nfield holds type=entity for=lever\n",
            "Set up");
        workspace.set_text(
            "rooms/hall.room",
            "size 9 7\nstart 1\nvary ? floor:3 "
            "water:1\ntiles\n####+####\n#.......#\n#.~.....#\n#.?.....+\n#.......#\n#.......#\n#########\n"
            "spawn 1 1 1 lever:1 opens=west facing=east goal=3,1 holds=rat\nspawn 3 1 1 gate:1 name=west\n",
            "Set up");
        easel.refresh();
    }

    const SpawnPoint& point(Point cell) const {
        const SpawnPoint* found = spawn_at(room().spawns, cell);
        if (!found) throw std::runtime_error("no point there in\n" + text());
        return *found;
    }
};

}  // namespace tile2d::editor::test_tools
