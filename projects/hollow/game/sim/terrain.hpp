#pragma once

#include <map>
#include <tile2d/world/generator.hpp>
#include <vector>

namespace hollow {

using tile2d::Point;

/// An endless world, of which only the chunks near the player are held. The generator gives the same chunk whenever it
/// is asked, so all that has to be remembered is what the player changed: that is also all a save file would hold.
class Terrain {
public:
    Terrain(tile2d::WorldGenerator generator, tile2d::Seed seed);

    const tile2d::World& world() const { return generator_.world(); }
    tile2d::Seed seed() const { return seed_; }
    int surface(int x) const { return generator_.surface(seed_, x); }

    /// Once a tick: generates at most one chunk ahead of need, and forgets those far from `cell`.
    void stream_around(Point cell);
    std::size_t chunks_held() const { return chunks_.size(); }

    /// Each of these generates the chunk if streaming has not yet. The rim of the world is solid and cannot be dug.
    const tile2d::WorldRegion& chunk_at(Point cell) { return load(tile2d::chunk_of(cell)); }
    tile2d::TileId tile(Point cell) { return chunk_at(cell).at(cell); }
    bool solid(Point cell) { return !inside(cell) || world().solid(tile(cell)); }
    void dig(Point cell);
    /// Removes the entities on `cell`.
    void take(Point cell);

    /// Short of the generator's limit by more than streaming reaches.
    static constexpr int rim = tile2d::world_limits::coordinate - 8 * tile2d::chunk_side;
    static bool inside(Point cell) { return cell.x >= -rim && cell.x <= rim && cell.y >= -rim && cell.y <= rim; }

private:
    struct RowOrder {
        bool operator()(Point a, Point b) const { return reads_before(a, b); }
    };
    struct Changes {
        std::vector<Point> dug;
        std::vector<Point> taken;
    };

    tile2d::WorldRegion& load(Point chunk);

    tile2d::WorldGenerator generator_;
    tile2d::Seed seed_;
    /// Both by chunk.
    std::map<Point, tile2d::WorldRegion, RowOrder> chunks_;
    std::map<Point, Changes, RowOrder> changes_;
};

}  // namespace hollow
