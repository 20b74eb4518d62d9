#include <algorithm>
#include <atomic>
#include <future>
#include <iterator>
#include <stdexcept>
#include <tile2d/content/standing.hpp>
#include <tile2d/world/generator.hpp>

#include "core/thread_count.hpp"
#include "world/deposits.hpp"
#include "world/ordering.hpp"
#include "world/placer.hpp"

namespace tile2d {
namespace {

/// What one thread takes at a time. Structures look at the terrain round it, so a larger piece wastes less.
constexpr int piece_side = 512;

void require_region(Rect area) {
    if (const auto fault = region_fault(area)) throw std::invalid_argument(*fault);
}

WorldRegion run_passes(const WorldPlan& plan, Seed seed, Rect area, WorldPasses passes) {
    WorldRegion region = filled_region(seed, area);
    Terrain terrain(plan, seed);
    if (passes.terrain) terrain.copy_to(region);
    if (passes.veins) lay_veins(terrain, !passes.terrain, region);
    if (passes.pillars) raise_pillars(terrain, region);
    if (passes.blueprints) {
        Placer placer(terrain);
        for (int index = 0; index < std::ssize(plan.placements); ++index) {
            for (const Rect place : placer.instances(index, area))
                plan.placements[index].stamp.apply(place.origin(), region);
        }
    }
    return region;
}

WorldRegion generate_piece(const WorldPlan& plan, Seed seed, Rect area, WorldPasses passes) {
    WorldRegion region = run_passes(plan, seed, area, passes);
    std::erase_if(region.entities, [&](const WorldEntity& placed) {
        const auto entity = plan.choosy_entities.find(placed.id);
        if (entity == plan.choosy_entities.end()) return false;
        const Point below{placed.cell.x, placed.cell.y - 1};
        const TileId ground = area.contains(below) ? region.at(below)
                                                   : run_passes(plan, seed, {below.x, below.y, 1, 1}, passes).at(below);
        const TileId tile = region.at(placed.cell);
        const std::string_view name = tile == empty_tile ? empty_tile_name : plan.world.type(tile)->name;
        return !may_stand(entity->second,
                          {name, plan.solid[tile] ? Move::wall : Move::floor, false, plan.solid[ground]});
    });
    return region;
}

/// Cut at multiples of piece_side, so that no block of terrain is needed by two.
std::vector<Rect> pieces_of(Rect area) {
    std::vector<Rect> pieces;
    for (int y = floor_divide(area.y, piece_side) * piece_side; y < area.bottom(); y += piece_side) {
        for (int x = floor_divide(area.x, piece_side) * piece_side; x < area.right(); x += piece_side) {
            pieces.push_back(intersection(area, {x, y, piece_side, piece_side}));
        }
    }
    return pieces;
}

WorldRegion generate_pieces(const WorldPlan& plan, Seed seed, Rect area, const WorldOptions& options) {
    const std::vector<Rect> pieces = pieces_of(area);
    if (area.width <= piece_side && area.height <= piece_side) return generate_piece(plan, seed, area, options.passes);

    WorldRegion whole = filled_region(seed, area);
    std::vector<WorldRegion> parts(pieces.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < pieces.size(); index = next++) {
            WorldRegion& part = parts[index] = generate_piece(plan, seed, pieces[index], options.passes);
            for (int y = part.area.y; y < part.area.bottom(); ++y) {
                std::copy_n(&part.at({part.area.x, y}), part.area.width, &whole.at({part.area.x, y}));
            }
            part.tiles = {};
        }
    };
    const std::size_t threads = thread_count(options.threads);
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min(threads, pieces.size())) others.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& other : others) other.get();

    for (WorldRegion& part : parts) {
        std::move(part.entities.begin(), part.entities.end(), std::back_inserter(whole.entities));
        std::move(part.structures.begin(), part.structures.end(), std::back_inserter(whole.structures));
    }
    std::ranges::sort(whole.entities, entity_before);
    std::ranges::sort(whole.structures, structure_before);
    whole.structures.erase(std::unique(whole.structures.begin(), whole.structures.end()), whole.structures.end());
    return whole;
}

}  // namespace

WorldGenerator::WorldGenerator(const WorldFiles& files) : plan_(std::make_shared<WorldPlan>(plan_world(files))) {}

WorldGenerator::WorldGenerator(const WorldFiles& files, const Catalog& catalog) {
    auto plan = std::make_shared<WorldPlan>(plan_world(files));
    for (const Entity& entity : catalog.entities) {
        if (!entity.on.empty()) plan->choosy_entities.emplace(entity.id, entity);
    }
    plan_ = std::move(plan);
}

const World& WorldGenerator::world() const { return plan_->world; }

WorldRegion WorldGenerator::generate(Seed seed, Rect area, const WorldOptions& options) const {
    require_region(area);
    WorldRegion region = generate_pieces(*plan_, seed, area, options);
    region.edges = Grid<int>({area.width, static_cast<int>(plan_->layers.size())});
    Terrain terrain(*plan_, seed);
    for_each_cell(region.edges.bounds(), [&](Point at) { region.edges[at] = terrain.edge(at.y, area.x + at.x); });
    return region;
}

void WorldGenerator::generate_bands(Seed seed, Rect area, const WorldOptions& options,
                                    const std::function<void(const WorldRegion&)>& take) const {
    require_region(area);
    // Whole pieces, and at most four million cells whatever the shape of the area.
    const int rows = std::max(1, (1 << 22) / area.width / piece_side) * piece_side;
    for (int top = area.bottom(); top > area.y;) {
        const int low = std::max(area.y, floor_divide(top - 1, rows) * rows);
        take(generate(seed, {area.x, low, area.width, top - low}, options));
        top = low;
    }
}

int WorldGenerator::surface(Seed seed, int x) const {
    return plan_->layers.empty() ? 0 : Terrain(*plan_, seed).edge(0, x);
}

}  // namespace tile2d
