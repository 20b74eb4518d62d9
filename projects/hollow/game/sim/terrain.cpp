#include "sim/terrain.hpp"

#include <cstdlib>
#include <utility>

namespace hollow {
namespace {

void remove_entities(tile2d::WorldRegion& region, Point cell) {
    std::erase_if(region.entities, [&](const tile2d::WorldEntity& entity) { return entity.cell == cell; });
}

}  // namespace

Terrain::Terrain(tile2d::WorldGenerator generator, tile2d::Seed seed) : generator_(std::move(generator)), seed_(seed) {}

tile2d::WorldRegion& Terrain::load(Point chunk) {
    if (const auto held = chunks_.find(chunk); held != chunks_.end()) return held->second;

    tile2d::WorldRegion region = generator_.generate(seed_, tile2d::chunk_area(chunk));
    if (const auto changed = changes_.find(chunk); changed != changes_.end()) {
        for (const Point cell : changed->second.dug) region.at(cell) = tile2d::empty_tile;
        for (const Point cell : changed->second.taken) remove_entities(region, cell);
    }
    return chunks_[chunk] = std::move(region);
}

void Terrain::stream_around(Point cell) {
    const Point middle = tile2d::chunk_of(cell);
    // Kept a chunk further out than they are fetched, so that pacing along a border generates nothing twice.
    std::erase_if(chunks_, [&](const auto& held) {
        return std::abs(held.first.x - middle.x) > 2 || std::abs(held.first.y - middle.y) > 2;
    });
    const std::size_t before = chunks_.size();
    tile2d::for_each_cell({middle.x - 1, middle.y - 1, 3, 3}, [&](Point chunk) {
        if (chunks_.size() == before) load(chunk);
    });
}

void Terrain::dig(Point cell) {
    load(tile2d::chunk_of(cell)).at(cell) = tile2d::empty_tile;
    changes_[tile2d::chunk_of(cell)].dug.push_back(cell);
}

void Terrain::take(Point cell) {
    remove_entities(load(tile2d::chunk_of(cell)), cell);
    changes_[tile2d::chunk_of(cell)].taken.push_back(cell);
}

}  // namespace hollow
