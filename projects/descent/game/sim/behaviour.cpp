#include "sim/behaviour.hpp"

#include <string_view>

#include "sim/minds.hpp"

namespace descent {
namespace {

struct Row {
    std::string_view id;
    Behaviour behaviour;
};

// The only place where a catalog id means something.
// clang-format off
constexpr Row table[] = {
    {"shambler", MonsterBehaviour{.mind = shamble, .health = 70, .speed = 2.2, .damage = 12}},
    {"rusher",   MonsterBehaviour{.mind = rush, .health = 44, .speed = 3.2, .damage = 14, .windup = 26, .rest = 50}},
    {"spitter",  MonsterBehaviour{.mind = spit, .health = 50, .speed = 1.9, .damage = 10, .windup = 24, .rest = 70}},
    {"stalker",  MonsterBehaviour{.mind = stalk, .health = 80, .speed = 3.6, .damage = 16, .windup = 16, .rest = 80}},
    {"brute",    MonsterBehaviour{.mind = slam, .health = 260, .speed = 1.8, .damage = 26, .windup = 38}},
    {"bloater",  MonsterBehaviour{.mind = burst, .health = 60, .speed = 2.4, .windup = 40, .blast = 2.2}},
    {"sentry",   MonsterBehaviour{.mind = guard, .health = 110, .damage = 6, .windup = 36, .rest = 80}},
    {"vermin",   MonsterBehaviour{.mind = shamble, .health = 22, .speed = 3.8, .damage = 5, .windup = 12, .rest = 30}},
    {"champion", MonsterBehaviour{.mind = slam, .health = 700, .speed = 2.6, .damage = 30, .windup = 32, .boss = true}},
    {"warden",   MonsterBehaviour{.mind = reign, .health = 1000, .speed = 1.7, .damage = 11, .windup = 34, .boss = true}},

    {"crate",    PropBehaviour{.health = 30}},
    {"barrel",   PropBehaviour{.health = 15, .blast = 2.4}},
    {"tank",     PropBehaviour{.health = 120, .blast = 3.0, .glow = 2.5}},
    {"console",  PropBehaviour{.health = 80, .glow = 2.5}},
    {"lamp",     PropBehaviour{.health = 40, .glow = 5.0}},
    {"pillar",   PropBehaviour{}},
    {"debris",   PropBehaviour{}},
    {"bones",    PropBehaviour{}},
    {"chest",    PropBehaviour{}},
    {"lever",    PropBehaviour{}},
    {"portcullis", PropBehaviour{}},

    {"medkit",   LootBehaviour{Boon::health, 30}},
    {"scrap",    LootBehaviour{Boon::armour, 10}},
    {"ammo",     LootBehaviour{Boon::power, 3}},
    {"stim",     LootBehaviour{Boon::haste, 3}},
    {"grenades", LootBehaviour{Boon::grenades, 1}},
    {"shotgun",  LootBehaviour{Boon::shotgun, 1}},
    {"plate",    LootBehaviour{Boon::armour, 15}},
    {"core",     LootBehaviour{Boon::power, 4}},
    {"plasma",   LootBehaviour{Boon::plasma, 1}},
    {"coins",    LootBehaviour{Boon::coins, 1}},

    {"trigger",  MarkerBehaviour{MarkerUse::trigger}},
    {"light",    MarkerBehaviour{MarkerUse::light}},
};
// clang-format on

Behaviour default_behaviour(tile2d::EntityClass entity_class) {
    if (entity_class == tile2d::EntityClass::monster) {
        return MonsterBehaviour{.mind = shamble, .health = 50, .speed = 2, .damage = 10};
    }
    if (entity_class == tile2d::EntityClass::loot) return LootBehaviour{Boon::health, 15};
    if (entity_class == tile2d::EntityClass::marker) return MarkerBehaviour{};
    // Breakable, so that an unknown prop never walls the squad in.
    return PropBehaviour{.health = 40};
}

bool suits(const Row& row, tile2d::EntityClass entity_class) {
    return row.behaviour.index() == default_behaviour(entity_class).index();
}

}  // namespace

std::string_view behaviour_name(const tile2d::Entity& entity) {
    const auto borrowed = entity.properties.find("behaviour");
    return borrowed == entity.properties.end() ? entity.id : borrowed->second;
}

std::optional<Behaviour> find_behaviour(const tile2d::Entity& entity) {
    for (const Row& row : table) {
        if (row.id == behaviour_name(entity) && suits(row, entity.entity_class)) return row.behaviour;
    }
    return std::nullopt;
}

Behaviour behaviour_of(const tile2d::Entity& entity) {
    return find_behaviour(entity).value_or(default_behaviour(entity.entity_class));
}

bool is_marker(const tile2d::Entity& entity, MarkerUse use) {
    return entity.entity_class == tile2d::EntityClass::marker &&
           std::get<MarkerBehaviour>(behaviour_of(entity)).use == use;
}

std::string behaviour_names(tile2d::EntityClass entity_class) {
    std::string names;
    for (const Row& row : table) {
        if (suits(row, entity_class)) names.append(names.empty() ? "" : ", ").append(row.id);
    }
    return names;
}

}  // namespace descent
