#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tile2d/content/catalog.hpp>
#include <variant>

namespace descent {

struct Monster;
struct Raid;

/// Durations count ticks, speeds are tiles a second and lengths are tiles.
inline constexpr int ticks_per_second = 60;

/// Runs on each tick while the monster is awake.
using Mind = void (*)(Raid& raid, Monster& self);

struct MonsterBehaviour {
    Mind mind = nullptr;
    /// Health and damage are those of the first floor, and grow with depth.
    int health = 0;
    double speed = 0;
    int damage = 0;
    /// The warning before an attack, and the pause after it.
    int windup = 20;
    int rest = 40;
    /// The reach of the blast in which it dies.
    double blast = 0;
    /// The exit is sealed while it lives.
    bool boss = false;
};

struct PropBehaviour {
    /// 0 never breaks.
    int health = 0;
    double blast = 0;
    /// The reach of its light.
    double glow = 0;
};

enum class Boon : std::uint8_t { health, armour, power, haste, grenades, shotgun, plasma, coins };

struct LootBehaviour {
    Boon boon = Boon::health;
    /// For each tier that the catalog gives it.
    int amount = 0;
};

enum class MarkerUse : std::uint8_t { none, trigger, light };

struct MarkerBehaviour {
    MarkerUse use = MarkerUse::none;
};

using Behaviour = std::variant<MonsterBehaviour, PropBehaviour, LootBehaviour, MarkerBehaviour>;

/// The row that the catalog key `behaviour` names, else the entity's id.
std::string_view behaviour_name(const tile2d::Entity& entity);

/// Nothing when the table has no row of that name for the entity's class.
std::optional<Behaviour> find_behaviour(const tile2d::Entity& entity);

/// That of its row, else that of a plain member of its class.
Behaviour behaviour_of(const tile2d::Entity& entity);

bool is_marker(const tile2d::Entity& entity, MarkerUse use);

/// The names of the rows for a class, with commas between them.
std::string behaviour_names(tile2d::EntityClass entity_class);

}  // namespace descent
