#pragma once

#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <tile2d/floor/floor_content.hpp>
#include <vector>

#include "floor/layout.hpp"
#include "floor/pool.hpp"
#include "floor/rolls.hpp"
#include "floor/room_tables.hpp"

namespace tile2d::floor_stages {

struct EntityTables {
    Fixed danger;
    bool monster = false;
};

/// What every depth of a project shares.
struct Library {
    /// By key.
    std::vector<Room> rooms;
    std::vector<std::string> room_paths;
    /// The hash of each room's key.
    std::vector<std::uint64_t> room_keys;
    /// By id.
    std::vector<Entity> entities;
    std::vector<EntityTables> entity_tables;
};

struct LockTables {
    int key = 0;
    int door = 0;
};

}  // namespace tile2d::floor_stages

namespace tile2d {

/// All that generation reads. The stages touch no string in it.
struct FloorTables {
    static const FloorTables& of(const FloorContent& content) {
        if (!content.tables_) throw std::logic_error("this FloorContent did not come from compile_floor_content()");
        return *content.tables_;
    }

    std::shared_ptr<const floor_stages::Library> library;
    std::span<const Room> rooms = library->rooms;
    std::span<const Entity> entities = library->entities;
    std::span<const floor_stages::EntityTables> entity_tables = library->entity_tables;

    int depth = 1;
    FloorSettings settings;
    std::optional<DepthPoint> budget;

    /// The indexes of the rooms that can appear at this depth.
    std::vector<std::uint32_t> present;
    /// By room; null for one that is not present.
    std::vector<std::shared_ptr<const floor_stages::RoomTables>> room_tables;
    /// By room: the locks of this depth that guard it.
    std::vector<floor_stages::LockSet> guards;

    /// The rooms that no rule names, and the start rooms among them.
    floor_stages::Pool free_rooms;
    floor_stages::Pool start_rooms;
    /// By rule; empty for a rule of other depths.
    std::vector<floor_stages::Pool> rule_rooms;
    floor_stages::Pool loot;
    bool has_limits = false;
    bool has_guarded_free_rooms = false;

    /// By lock; only those in `active_locks` are filled in.
    std::vector<floor_stages::LockTables> locks;
    floor_stages::LockSet active_locks = 0;
    floor_stages::Demands demands;
    std::vector<floor_stages::Recipe> spare_plans;

    /// With rules or locks the layout comes first, and the rooms are chosen to fit it.
    bool planned() const { return !spare_plans.empty(); }
};

namespace floor_stages {

bool has_tag(const Room& room, const std::string& tag);
/// The first rule, of any depth, that names one of the room's tags, or -1.
int rule_naming(const Room& room, const FloorSettings& settings);
/// The first rule of this depth that names a tag of the room other than `tag`, or -1. Placing the room for `tag`
/// would break that rule's count.
int rival_rule(const Room& room, const std::string& tag, const FloorSettings& settings, int depth);

/// Fills in the pools, locks and plans from the rooms and entities. Any error means that the tables must not be used.
Diagnostics compile_rules(FloorTables& tables, const ManifestFile& manifest);

/// Finds the spare plans, or says which rule or lock the links cannot be shaped for. `earlier` is another depth of the
/// project that compiled, or null.
Diagnostics compile_plans(FloorTables& tables, const ManifestFile& manifest, const FloorTables* earlier);
/// Warnings about rules that hold: for each, the first room that it can never place for the sake of another rule.
Diagnostics doubt_rules(const FloorTables& tables, const ManifestFile& manifest);

/// `rule 2 (2 "vault" at dead_end)`
std::string describe_rule(const FloorSettings& settings, int rule);
/// `lock 1 (red_gate)`
std::string describe_lock(const FloorSettings& settings, int lock);

Diagnostic rule_error(const FloorTables& tables, const ManifestFile& manifest, int rule, const std::string& reason);
Diagnostic lock_error(const FloorTables& tables, const ManifestFile& manifest, int lock, const std::string& reason);
/// An error at the JSON pointer `place` of the manifest.
Diagnostic manifest_error(const ManifestFile& manifest, const std::string& place, std::string code,
                          std::string message);

}  // namespace floor_stages
}  // namespace tile2d
