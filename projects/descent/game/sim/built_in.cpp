#include "sim/built_in.hpp"

#include <memory>
#include <tile2d/floor/generator.hpp>

// A whole project held in memory, with one seed and no chances, so that it is a Floor like any other.
namespace descent {
namespace {

constexpr tile2d::Seed built_in_seed = 1;

constexpr const char* built_in_manifest = R"({
  "format": 1,
  "floor": {
    "slots": [2, 2], "extra_link_chance": 0,
    "rules": [{"tag": "boss", "count": 1, "at": "exit"}],
    "locks": [{"key": "red_key", "door": "red_gate"}]
  }
})";

constexpr const char* built_in_catalog = R"(
entity shambler class=monster color=150,80,70   sprite=shambler name=SHAMBLER
entity rusher   class=monster color=220,130,50  sprite=rusher   name=RUSHER radius=0.3
entity spitter  class=monster color=120,190,70  sprite=spitter  name=SPITTER
entity brute    class=monster color=140,90,150  sprite=brute    name=BRUTE radius=0.5
entity warden   class=monster color=220,60,80   sprite=warden   name="THE WARDEN" radius=0.8
entity crate    class=prop    color=150,110,60  sprite=crate    blocks=1
entity barrel   class=prop    color=200,70,40   sprite=barrel   blocks=1
entity pillar   class=prop    color=130,135,150 sprite=pillar   blocks=1
entity lamp     class=prop    color=255,220,140 sprite=lamp
entity red_gate class=prop    color=230,70,70   sprite=red_gate name="RED GATE"
entity red_key  class=loot    color=230,70,70   sprite=red_key  name="RED KEY"
entity medkit   class=loot    color=235,235,235 sprite=medkit   name=MEDKIT
entity shotgun  class=loot    color=190,150,90  sprite=shotgun  name=SHOTGUN tier=2
entity plate    class=loot    color=140,146,156 sprite=plate    name="ARMOUR PLATE" tier=3
)";

constexpr const char* landing = R"(size 11 11
start 1
limit 1
tiles
####++#####
#.........#
#.........#
#.........#
+.........+
+.........+
#.........#
#.........#
#.........#
#.........#
####++#####
spawn 2 2 1 lamp
spawn 8 8 1 lamp
spawn 8 1 1 crate
spawn 9 1 1 crate
spawn 9 2 1 crate
spawn 1 9 1 barrel
spawn 2 8 1 medkit
)";

constexpr const char* hall = R"(size 14 12
theme RUST
limit 1
tiles
######++######
#............#
#............#
#..##....##..#
#..#......#..#
+............+
+............+
#..#......#..#
#..##....##..#
#............#
#............#
######++######
spawn 4 4 1 shambler
spawn 9 4 1 shambler
spawn 4 7 1 shambler
spawn 9 7 1 shambler
spawn 6 5 1 shotgun
spawn 7 6 1 lamp
spawn 1 1 1 spitter
spawn 12 10 1 spitter
spawn 12 1 1 rusher
spawn 1 10 1 rusher
spawn 6 3 1 barrel
spawn 7 8 1 barrel
)";

constexpr const char* cold_store = R"(size 13 13
theme FROST
limit 1
tiles
#####++######
#...........#
#...........#
#...........#
#...........#
+....###....+
+....###....+
#....###....#
#...........#
#...........#
#...........#
#...........#
#####++######
spawn 3 3 1 brute
spawn 9 9 1 brute
spawn 9 3 1 spitter
spawn 3 9 1 spitter
spawn 6 3 1 rusher
spawn 6 9 1 rusher
spawn 3 6 1 shambler
spawn 9 6 1 shambler
spawn 1 1 1 plate
spawn 11 11 1 medkit
spawn 11 1 1 lamp
spawn 1 11 1 lamp
spawn 4 4 1 barrel
spawn 8 8 1 crate
)";

constexpr const char* throne = R"(size 14 14
theme FLESH
tags boss
tiles
######++######
##..........##
#............#
#............#
#............#
#............#
+............+
+............+
#............#
#............#
#............#
#............#
##..........##
######++######
spawn 7 8 1 warden
spawn 4 4 1 pillar
spawn 9 4 1 pillar
spawn 4 9 1 pillar
spawn 9 9 1 pillar
spawn 2 2 1 lamp
spawn 11 11 1 lamp
spawn 11 2 1 shambler
spawn 2 11 1 shambler
)";

}  // namespace

tile2d::Floor built_in_floor(tile2d::Seed seed, int depth) {
    const tile2d::Project project =
        tile2d::load_project(std::make_shared<tile2d::MemorySource>(std::map<std::string, std::string>{
            {"project.json", built_in_manifest},
            {"catalog/entities.txt", built_in_catalog},
            {"rooms/landing.room", landing},
            {"rooms/hall.room", hall},
            {"rooms/cold_store.room", cold_store},
            {"rooms/throne.room", throne},
        }));
    tile2d::Floor floor = generate_floor(compile_floor_content(project, 1).value.value(), built_in_seed);
    floor.seed = seed;
    floor.depth = depth;
    return floor;
}

}  // namespace descent
