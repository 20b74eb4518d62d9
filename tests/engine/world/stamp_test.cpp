#include <rapidcheck.h>

#include <catch2/catch.hpp>
#include <map>
#include <tile2d/world/stamp.hpp>

namespace tile2d {
namespace {

struct Stamper {
    explicit Stamper(const std::string& text)
        : blueprint(read_blueprint("a.blueprint", text).value),
          world(world_of_tiles(blueprint)),
          stamp("a", blueprint, world) {}

    WorldRegion roll(Seed seed, Point origin = {}, TileId fill = empty_tile) const {
        WorldRegion region = filled_region(seed, {origin.x, origin.y, stamp.size().width, stamp.size().height}, fill);
        stamp.apply(origin, region);
        return region;
    }

    Blueprint blueprint;
    World world;
    Stamp stamp;
};

std::vector<TileId> tiles_of(const WorldRegion& region) {
    return {region.tiles.cells().begin(), region.tiles.cells().end()};
}

TEST_CASE("each tile action does what it says, and the origin is the bottom left cell", "[blueprint]") {
    const Stamper stamper(
        "k=Keep\ne=Clear\ns=Set(A)\ni=SetIfEmpty(B)\n---\nke\nsi\n[Prefabs]\n.=None\nL=Spawn(lamp)\n---\n.L\n..");
    CHECK(tiles_of(stamper.roll(1)) == std::vector<TileId>{0, 0, 1, 2});
    CHECK(tiles_of(stamper.roll(1, {}, 9)) == std::vector<TileId>{9, 0, 1, 9});
    const WorldRegion region = stamper.roll(1, {10, -20});
    CHECK(region.at({10, -20}) == 1);
    CHECK(region.entities == std::vector<WorldEntity>{{"lamp", {11, -19}}});
    CHECK(region.structures == std::vector<Structure>{{"a", {10, -20, 2, 2}}});
}

TEST_CASE("cells roll on their own, at the rates of their weights", "[blueprint]") {
    const Stamper stamper("r=Set(A)@7|Set(B)@2|Set(C)@0|Clear@1\n---\nrr\n[Prefabs]\np=Spawn(a)@1|None@3\n---\npp");
    constexpr int rolls = 40'000;
    std::map<TileId, double> shares;
    double both = 0;
    double spawned = 0;
    for (int roll = 0; roll < rolls; ++roll) {
        const WorldRegion region = stamper.roll(static_cast<Seed>(roll % 200), {roll / 200, 0});
        for (const TileId tile : region.tiles.cells()) shares[tile] += 0.5 / rolls;
        both += tiles_of(region) == std::vector<TileId>{1, 1} ? 1.0 / rolls : 0;
        spawned += static_cast<double>(region.entities.size()) * 0.5 / rolls;
    }
    CHECK(shares[1] == Approx(0.7).margin(0.006));
    CHECK(shares[2] == Approx(0.2).margin(0.006));
    CHECK(shares[3] == 0);
    CHECK(both == Approx(0.49).margin(0.008));
    CHECK(spawned == Approx(0.25).margin(0.006));
}

TEST_CASE("a rule with SpawnOnce rolls once for all its cells and picks one evenly", "[blueprint]") {
    const Stamper stamper("k=Keep\n---\nkkk\n[Prefabs]\nU=SpawnOnce(one)@6|Spawn(all)@3|None@1\n---\nUUU");
    constexpr int rolls = 40'000;
    std::map<std::string, double> shares;
    for (Seed seed = 0; seed < rolls; ++seed) {
        std::string outcome;
        for (const WorldEntity& entity : stamper.roll(seed).entities)
            outcome += entity.id + std::to_string(entity.cell.x);
        shares[outcome] += 1.0 / rolls;
    }
    CHECK(shares.size() == 5);
    for (const char* single : {"one0", "one1", "one2"}) CHECK(shares[single] == Approx(0.2).margin(0.007));
    CHECK(shares["all0all1all2"] == Approx(0.3).margin(0.008));
    CHECK(shares[""] == Approx(0.1).margin(0.006));
}

TEST_CASE("stamping cell by cell gives what stamping the whole does", "[blueprint]") {
    const Stamper stamper(
        "r=Set(A)|Set(B)|Keep\n---\nrrr\nrrr\n[Prefabs]\nU=SpawnOnce(a)\np=Spawn(b)|None\n---\nUpU\npUp");
    CHECK(rc::check([&](Seed seed, short x, short y) {
        const Point origin{x * 60'000, y * 60'000};
        const WorldRegion whole = stamper.roll(seed, origin);
        std::vector<WorldEntity> entities;
        for_each_cell(whole.tiles.bounds(), [&](Point index) {
            const Point cell{origin.x + index.x, origin.y + 1 - index.y};
            WorldRegion part = filled_region(seed, {cell.x, cell.y, 1, 1});
            stamper.stamp.apply(origin, part);
            RC_ASSERT(part.at(cell) == whole.at(cell));
            entities.insert(entities.end(), part.entities.begin(), part.entities.end());
        });
        RC_ASSERT(entities == whole.entities);
    }));
}

TEST_CASE("work in progress stamps what it can", "[blueprint]") {
    const Blueprint blueprint =
        read_blueprint("a", "a=Set(Gone)\nb=Clear@0\nc=Clear\n---\nabc?\n[Prefabs]\nL=Spawn(lamp)\n---\nL").value;
    WorldRegion region = filled_region(1, {0, 0, 4, 1}, 1);
    Stamp("a", blueprint, {}).apply({}, region);
    CHECK(tiles_of(region) == std::vector<TileId>{1, 1, 0, 1});
    CHECK(region.entities.size() == 1);
}

}  // namespace
}  // namespace tile2d
