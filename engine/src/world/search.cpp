#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <tile2d/core/text.hpp>
#include <tile2d/world/generator.hpp>
#include <tuple>

#include "world/placer.hpp"

namespace tile2d {
namespace {

/// A search widens until it covers this many sites.
constexpr int most_searched_sites = 2048;

std::uint64_t squared(std::int64_t length) {
    const auto size = static_cast<std::uint64_t>(std::abs(length));
    return size * size;
}

/// Squared, to the middle of `area`.
std::uint64_t distance_to(Point from, Rect area) {
    return squared(std::int64_t{area.x} + area.width / 2 - from.x) +
           squared(std::int64_t{area.y} + area.height / 2 - from.y);
}

/// At least the `count` nearest instances of one placement, if the search finds so many.
std::vector<Rect> search_round(const WorldPlan& plan, Seed seed, int index, Point from, int count) {
    constexpr int limit = world_limits::coordinate;
    const PlacementPlan& placement = plan.placements[index];
    const int height = placement.stamp.size().height;
    const Interval heights = plan.reach(placement.layer);
    const Point centre{from.x, std::min(std::max(from.y, heights.min - height), heights.max + height)};
    Terrain terrain(plan, seed);
    Placer placer(terrain);
    for (int radius = std::max(placement.pitch.width, placement.pitch.height);; radius *= 2) {
        const int left = std::max(centre.x - radius, -limit);
        const int low = std::max(centre.y - radius, -limit);
        const Rect area{left, low, std::min(centre.x + radius, limit) - left + 1, centre.y + radius - low + 1};
        std::vector<Rect> found = placer.instances(index, area);
        // Whatever lies outside the square is further away than this.
        const std::uint64_t certain = squared(std::int64_t{from.y} - centre.y) + squared(radius);
        const auto closest =
            std::ranges::count_if(found, [&](Rect place) { return distance_to(from, place) <= certain; });
        const Rect sites = placer.sites_near(index, area);
        const bool exhausted = sites.width * sites.height >= most_searched_sites || radius > 1 << 22;
        if (closest >= count || exhausted) return found;
    }
}

std::string placement_advice(const Placement& placement) {
    if (placement.chance.raw == 0) return "its `chance` is 0";
    switch (placement.footing) {
        case Footing::buried:
            return "it needs more solid ground than the layer has; make the layer taller or its caves fewer";
        case Footing::surface:
            return "no ground is flat and dry enough; raise its `sink` or lower the `relief`";
        default:
            return "no cave is large, flat and clear of pillars; raise its `sink`, or the `size` or `amount` of the "
                   "caves";
    }
}

}  // namespace

std::vector<Structure> WorldGenerator::nearest(Seed seed, std::string_view blueprint, Point from, int count) const {
    constexpr int limit = world_limits::coordinate;
    from = {std::clamp(from.x, -limit, limit), std::clamp(from.y, -limit, limit)};
    std::vector<Structure> found;
    for (int index = 0; index < std::ssize(plan_->placements); ++index) {
        if (plan_->placements[index].stamp.name() != blueprint) continue;
        for (const Rect area : search_round(*plan_, seed, index, from, count))
            found.push_back({std::string(blueprint), area});
    }
    std::ranges::sort(found, {}, [from](const Structure& structure) {
        return std::tuple{distance_to(from, structure.area), structure.area.x, structure.area.y};
    });
    if (std::ssize(found) > count) found.resize(std::max(count, 0));
    return found;
}

Diagnostics check_placements(const WorldFiles& files) {
    const WorldPlan plan = plan_world(files);
    Diagnostics warnings;
    for (int index = 0; index < std::ssize(plan.placements); ++index) {
        const PlacementPlan& planned = plan.placements[index];
        if (!search_round(plan, default_seed, index, {0, planned.heights.max}, 1).empty()) continue;
        const WorldLayer& layer = plan.world.layers[planned.layer];
        const Placement& placement = layer.blueprints[planned.index];
        warnings.push_back({
            .severity = Severity::warning,
            .file = files.world->path,
            .location = files.world->places.find(fmt::format("/layers/{}/blueprints/{}", planned.layer, planned.index)),
            .code = "blueprint-never-placed",
            .message = fmt::format("blueprint {} is never placed in layer {}, in over {} tries: {}",
                                   ticked(placement.blueprint), ticked(layer.name), most_searched_sites,
                                   placement_advice(placement)),
        });
    }
    std::ranges::stable_sort(warnings, {}, [](const Diagnostic& warning) { return warning.location.line; });
    return warnings;
}

}  // namespace tile2d
