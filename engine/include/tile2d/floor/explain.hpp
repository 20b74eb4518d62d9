#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tile2d/floor/floor.hpp>
#include <vector>

namespace tile2d {

/// The chance of each of FloorContent::rooms() in a slot that no rule fills, before any limit is reached.
std::vector<double> room_odds(const FloorContent& content);

/// The chance of each entry of the point's table at this depth, the point's own chance included.
std::vector<double> spawn_odds(const SpawnPoint& point, const Catalog& catalog, int depth);

/// What keeps a room off every floor of a depth.
enum class RoomBar : std::uint8_t { none, shelved, depth, rules_of_other_depths, count_of_zero, two_rules };

RoomBar room_bar(const Room& room, const FloorSettings& settings, int depth);

struct RoomCandidate {
    /// Index into FloorContent::rooms().
    int room = 0;
    /// 0 for a room that could not have been there.
    double odds = 0;
    /// Why it could not; empty when it could.
    std::string excluded_because;
};

struct SlotExplanation {
    /// Index into Floor::rooms, or -1 for an empty slot.
    int placed = -1;
    /// How the slot came by its room, in a sentence.
    std::string summary;
    /// Every usable room, the likeliest first.
    std::vector<RoomCandidate> candidates;
};

SlotExplanation explain_slot(const Floor& floor, Point slot);
/// The same for one of Floor::rooms, on the grid or in a flow.
SlotExplanation explain_room(const Floor& floor, int room);

enum class SpawnOutcome : std::uint8_t {
    placed,
    missed_chance,
    nothing_at_depth,
    safe_radius,
    unreachable,
    capped,
    /// Its group did not appear, or picked other points.
    group_absent,
    not_picked,
    /// Another point of its group, or of one that its group needs, was dropped.
    with_group,
    /// What was rolled on its cell left it nowhere to stand.
    no_footing,
    near_door,
    /// It would have cut the way.
    cleared
};

struct SpawnCandidate {
    std::string id;
    int weight = 0;
    /// Its share of the table at this depth, once the point fires.
    double odds = 0;
    /// Why it could not appear; empty when it could.
    std::string excluded_because;
};

struct SpawnExplanation {
    /// Index into Floor::rooms.
    int room = 0;
    /// On the floor.
    Point cell;
    Fixed chance;
    /// The point fires when this is below `chance`.
    Fixed roll;
    SpawnOutcome outcome = SpawnOutcome::placed;
    /// The id that the table gave, whether or not it stayed; empty when the table was not rolled.
    std::string drawn;
    /// What happened, in a sentence.
    std::string summary;
    std::vector<SpawnCandidate> candidates;
};

/// Every spawn point of the floor, room by room.
std::vector<SpawnExplanation> explain_spawns(const Floor& floor);

enum class RollKind : std::uint8_t { group, variation, piece };

struct RollExplanation {
    /// Index into Floor::rooms.
    int room = 0;
    RollKind kind = RollKind::group;
    /// Into the room's list of that kind.
    int index = 0;
    bool appeared = false;
    /// It was left out or changed to keep the way clear.
    bool cleared = false;
    /// What happened, in a sentence.
    std::string summary;
};

/// Every group, `vary` line and piece of the floor, room by room.
std::vector<RollExplanation> explain_rolls(const Floor& floor);

}  // namespace tile2d
