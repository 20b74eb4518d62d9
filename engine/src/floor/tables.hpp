#pragma once

#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <tile2d/content/flow.hpp>
#include <tile2d/floor/floor_content.hpp>
#include <vector>

#include "core/pool.hpp"
#include "floor/flow/flow_tables.hpp"
#include "floor/grid/grid_tables.hpp"
#include "floor/rolls.hpp"
#include "floor/room_tables.hpp"

namespace tile2d::floor_stages {

struct EntityTables {
    Fixed danger;
    bool monster = false;
    bool blocks = false;
    bool marker = false;
};

/// A room that an error keeps out of generation, as far as it could be read.
struct LeftOutRoom {
    std::string path;
    std::string name;
    std::vector<std::string> tags;
    DepthRange depth;
    bool start = false;
};

/// What every depth of a project shares.
struct Library {
    ManifestFile manifest;
    TileKinds kinds;
    PieceSet pieces;
    /// By key.
    std::shared_ptr<const std::vector<Room>> rooms;
    std::vector<std::string> room_paths;
    /// The hash of each room's key.
    std::vector<std::uint64_t> room_keys;
    std::vector<LeftOutRoom> left_out;
    /// Its entities are sorted by id.
    Catalog catalog;
    std::vector<EntityTables> entity_tables;
    /// Those that could be read, by key, and the file of each.
    std::vector<Flow> flows;
    std::vector<std::shared_ptr<const FlowFile>> flow_files;
    /// Those that have errors of their own.
    std::vector<std::shared_ptr<const FlowFile>> faulty_flows;
};

}  // namespace tile2d::floor_stages

namespace tile2d {

/// All that generation reads. The stages touch no string in it.
struct FloorTables {
    static const FloorTables& of(const FloorContent& content) {
        if (!content.tables_) throw std::logic_error("this FloorContent did not come from compile_floor_content()");
        return *content.tables_;
    }

    static FloorContent as_content(std::shared_ptr<const FloorTables> tables) {
        FloorContent content;
        content.tables_ = std::move(tables);
        return content;
    }

    std::shared_ptr<const floor_stages::Library> library;
    std::span<const Room> rooms = *library->rooms;
    std::span<const Entity> entities = library->catalog.entities;
    std::span<const floor_stages::EntityTables> entity_tables = library->entity_tables;

    int depth = 1;
    /// With what `by_depth` replaces.
    FloorSettings settings;
    /// The theme that `by_depth` gives all rooms, or -1.
    int theme = -1;
    std::optional<DepthPoint> budget;

    /// The indexes of the rooms that can appear at this depth.
    std::vector<std::uint32_t> present;
    /// By room; null for one that is not present.
    std::vector<std::shared_ptr<const floor_stages::RoomTables>> room_tables;
    Pool loot;

    /// False at a depth that flows cover.
    bool on_grid = true;
    floor_stages::GridTables grid;
    /// The flows of this depth. The indexes of `flow_pool` are theirs.
    std::vector<floor_stages::FlowTables> flows;
    Pool flow_pool;

    bool side_view = false;
    /// Every present room is plain.
    bool plain_rooms = true;
    /// Some present room may change its ways.
    bool ways_may_change = false;
};

namespace floor_stages {

/// Its manifest, kinds, pieces and catalog.
std::shared_ptr<Library> library_without_rooms(const Project& project);

bool has_tag(const Room& room, const std::string& tag);

/// An error at the JSON pointer `place` of the manifest.
Diagnostic manifest_error(const ManifestFile& manifest, const std::string& place, std::string code,
                          std::string message);
/// The JSON pointer of the floor setting `key` that holds at `depth`.
std::string place_of_setting(const ManifestFile& manifest, int depth, std::string_view key);

/// The most copies of the room on one floor; 0 is no limit.
inline int limit_of(const Room& room, Repeats repeats) { return repeats == Repeats::never ? 1 : room.limit; }

}  // namespace floor_stages
}  // namespace tile2d
