#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <tile2d/content/flow.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/map/distance_field.hpp>
#include <vector>

#include "sim/behaviour.hpp"
#include "sim/level.hpp"

namespace descent {

/// What the player asks for during one tick.
struct Orders {
    /// Longer than 1 counts as 1.
    Vec2 move;
    /// A place on the map.
    Vec2 aim;
    bool fire = false;
    bool dash = false;
    bool grenade = false;

    /// Aiming alone does nothing.
    bool idle() const { return move == Vec2{} && !fire && !dash && !grenade; }
};

enum class Weapon : std::uint8_t { rifle, shotgun, plasma };

/// What the squad has gathered. It goes along to the next floor.
struct Kit {
    /// The leader's.
    Weapon weapon = Weapon::rifle;
    /// Percent more damage, and percent more shots.
    int power = 0;
    int haste = 0;
    int armour = 0;
    int grenades = 2;
    int coins = 0;

    friend bool operator==(const Kit&, const Kit&) = default;
};

/// About what a squad would have gathered on its way down, so that a raid can start at any depth.
Kit kit_for_depth(int depth);

/// What squad members and monsters have in common.
struct Actor {
    Vec2 position;
    Vec2 facing{1, 0};
    /// Knock-back or a dash, in tiles a second. It fades.
    Vec2 momentum;
    double radius = 0.3;
    int health = 0;
    int max_health = 0;
    /// Ticks until it may attack again.
    int cooldown = 0;
    /// Ticks left of showing a hit.
    int flinch = 0;
    bool walking = false;

    bool alive() const { return health > 0; }
};

enum class Role : std::uint8_t { leader, gunner, medic };

struct Member : Actor {
    Role role = Role::leader;
};

enum class Phase : std::uint8_t { asleep, hunting, winding_up, attacking };

struct Monster : Actor {
    /// Index into Level::kinds, as in the structs below.
    int kind = 0;
    MonsterBehaviour behaviour;
    Phase phase = Phase::asleep;
    /// Ticks spent in `phase`.
    int phase_ticks = 0;
    /// How many attacks it has finished.
    int attacks = 0;
    /// The index in Level::rooms of the room that it belongs to.
    int room = -1;
    /// It hears footsteps as others hear shots.
    bool alert = false;
    /// Until it wakes it walks to the first of these, and then they swap.
    std::optional<std::array<Point, 2>> beat;
    tile2d::DistanceField way_to_beat;
};

struct Prop {
    int kind = 0;
    PropBehaviour behaviour;
    Point cell;
    int health = 0;
    int flinch = 0;
    /// Index into Level::spawns.
    int spawn = 0;
    bool blocks = false;
    /// It fills a doorway, and gets out of the way of those who may pass.
    bool rises = false;
    /// Of a chest, a lever or a portcullis.
    bool open = false;

    bool breakable() const { return behaviour.health > 0; }
    bool broken() const { return breakable() && health <= 0; }
};

struct Gate {
    int kind = 0;
    Point cell;
    int lock = 0;
    bool open = false;
};

struct Pickup {
    int kind = 0;
    Point cell;
    LootBehaviour behaviour;
    /// For a key, the lock that it opens; else -1.
    int lock = -1;
    /// In coins.
    int price = 0;
};

/// The fight that one room stages. Its numbers are indexes into Level::rooms and Level::spawns.
struct Encounter {
    int room = 0;
    /// Those that have not sprung.
    std::vector<int> triggers;
    /// The monsters of the waves to come.
    std::vector<int> waiting;
    bool begun = false;
    /// Ticks since the room was last cleared.
    int lull = 0;
    /// The doorways that it holds shut.
    std::vector<Point> shut;
};

/// The words of a trigger.
struct Notice {
    std::string text;
    int ticks_left = 0;
};

enum class Missile : std::uint8_t { bullet, plasma, grenade, spit, bolt };

struct Shot {
    Missile missile = Missile::bullet;
    Vec2 position;
    Vec2 velocity;
    int damage = 0;
    int ticks_left = 0;

    bool hostile() const { return missile == Missile::spit || missile == Missile::bolt; }
};

struct Blast {
    Vec2 position;
    double reach = 0;
    /// The squad's own grenades spare it.
    bool hurts_squad = true;
};

/// Something that happened during the last tick, for the view to show. The simulation never reads one.
struct Event {
    enum class Type : std::uint8_t {
        fired,
        ricochet,
        wounded,
        killed,
        broke,
        blast,
        slam,
        hurt,
        healed,
        took,
        opened,
        shut,
        appeared
    };

    Type type = Type::fired;
    Vec2 position;
    Vec2 direction;
    /// Index into Level::kinds, or -1.
    int kind = -1;
    /// Damage, or the reach of a blast or slam.
    double amount = 0;
};

enum class Outcome : std::uint8_t { undecided, descended, defeated };

inline constexpr int most_armour = 100;
inline constexpr int most_haste = 100;
inline constexpr int dash_ticks = 12;
inline constexpr int dash_recharge_ticks = 60;
/// How long the leader stands on the exit without shooting, so that nobody leaves by a slip in a fight.
inline constexpr int exit_ticks = 30;
inline constexpr int notice_ticks = 3 * ticks_per_second;

/// The whole state of play on one floor. A plain value.
struct Raid {
    std::shared_ptr<const Level> level;
    int tick = 0;
    Outcome outcome = Outcome::undecided;
    /// Nothing stirs until the player's first order.
    bool waiting = false;
    /// Ticks left to get one's bearings, in a room that may be full of monsters.
    int grace = ticks_per_second;
    Kit kit;
    /// The player steers the first. When that one falls, the next who stands moves up.
    std::array<Member, 3> squad;
    std::bitset<tile2d::limits::locks + tile2d::limits::flow_links> keys;
    /// Ticks until the leader can dash again.
    int dash_cooldown = 0;
    /// Ticks that the leader has spent in one cell.
    int lingered = 0;
    /// Ticks on the exit. Nothing until the leader has been off it, for a floor that starts there.
    std::optional<int> leaving;
    /// The dead are removed at the end of each tick.
    std::vector<Monster> monsters;
    std::vector<Prop> props;
    std::vector<Gate> gates;
    std::vector<Pickup> pickups;
    std::vector<Shot> shots;
    /// They go off on the next tick, so barrels burst one after another.
    std::vector<Blast> blasts;
    std::vector<Encounter> encounters;
    Notice notice;
    /// Walls, hazards, blocking props, shut gates and shut doors.
    tile2d::BitGrid blocked;
    /// Doorways that pass for wall until they are shot open.
    tile2d::BitGrid false_walls;
    /// Leads to the leader from the cells around.
    tile2d::DistanceField trail;
    std::vector<Event> events;

    const Member& leader() const { return squad[0]; }
    bool on_exit() const { return distance(leader().position, centre_of(level->exit)) < 0.7; }
    bool dashing() const { return dash_cooldown > dash_recharge_ticks - dash_ticks; }
    const tile2d::Entity& entity(int kind) const { return level->kinds[kind]; }
    bool solid(Point cell) const { return !level->map.tiles.contains(cell) || blocked.test(cell); }
    bool stops_shots(Point cell) const { return solid(cell) && !level->hazards.test(cell); }
    bool stops_sight(Point cell) const { return level->wall(cell) || false_walls.test(cell); }
    const Cues& cues(const Prop& prop) const { return level->spawns[prop.spawn].cues; }
    /// Each is valid while the raid stays where it is.
    tile2d::SolidTest cover() const {
        return [this](Point cell) { return stops_shots(cell); };
    }
    tile2d::SolidTest obstacles() const {
        return [this](Point cell) { return solid(cell); };
    }
    /// Frees the cell of a prop that has broken or opened.
    void unblock(Prop& prop);
    /// Null when none lives.
    const Monster* boss() const;
};

/// `start` is an open cell to begin on instead of the level's own. The squad then has the keys to the gates it skipped,
/// and since it may stand among monsters, the raid waits for the first order.
Raid begin_raid(std::shared_ptr<const Level> level, const Kit& kit, std::optional<Point> start = {});

/// One fixed step. The same orders from the same state always give the same state.
void advance(Raid& raid, const Orders& orders);

/// Of all that decides how the raid goes on.
std::uint64_t state_hash(const Raid& raid);

}  // namespace descent
