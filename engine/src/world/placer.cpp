#include "world/placer.hpp"

#include <algorithm>

#include "world/deposits.hpp"

namespace tile2d {
namespace {

enum SiteRoll : std::uint8_t { site_present, site_x, site_y, site_try };

/// A site looks at no more than this, however large the spacing.
constexpr Size search_window{64, 96};
constexpr int search_tries = 24;

int roll_within(Dice dice, int first, int count) {
    return first + static_cast<int>(dice.below(static_cast<std::uint64_t>(count)));
}

/// The heights that the footing of a placement can have.
Interval footing_heights(const PlacementPlan& placement, const WorldPlan& plan) {
    if (placement.footing != Footing::surface) return placement.heights;
    const LayerPlan& first = plan.layers.front();
    return {first.top - first.relief, first.top + first.relief};
}

/// The left columns that a site tries, and the heights: of the origin when buried, else of the ground or the ceiling.
Rect window_of(const PlacementPlan& placement, const WorldPlan& plan, Point site, Dice dice) {
    const Size size = placement.stamp.size();
    const int columns = placement.pitch.width - size.width + 1;
    const int width = std::min(columns, search_window.width);
    const int x = roll_within(dice.with(site_x), site.x * placement.pitch.width, columns - width + 1);
    const Interval heights = footing_heights(placement, plan);
    if (placement.footing == Footing::surface) return {x, heights.min, width, heights.max - heights.min + 1};

    const int top = heights.max - site.y * placement.pitch.height;
    const int bottom = std::max(heights.min, top - placement.pitch.height + 1);
    const int rows = top - bottom + 1 - (placement.footing == Footing::buried ? size.height - 1 : 0);
    if (rows <= 0) return {};
    const int height = std::min(rows, search_window.height);
    return {x, roll_within(dice.with(site_y), bottom, rows - height + 1), width, height};
}

class FootingSearch {
public:
    FootingSearch(const PlacementPlan& placement, Terrain& terrain)
        : placement_(placement),
          terrain_(terrain),
          size_(placement.stamp.size()),
          middle_(placement.base[placement.base.size() / 2]) {}

    /// The origin of the first place in `window` that fits.
    std::optional<Point> find(Rect window, Dice dice) {
        const bool buried = placement_.footing == Footing::buried;
        const int tries = buried ? search_tries : std::min(search_tries, window.width);
        const int first = roll_within(dice, 0, window.width);
        for (int attempt = 0; attempt < tries; ++attempt) {
            const int x = window.x + (first + attempt * window.width / tries) % window.width;
            const int row = roll_within(dice.with(attempt), 0, window.height);
            if (const auto origin = try_column(x, window, row)) return origin;
        }
        return std::nullopt;
    }

private:
    std::optional<Point> try_column(int x, Rect window, int first_row) {
        if (placement_.footing == Footing::buried) return bury({x, window.y + first_row});
        if (placement_.footing == Footing::surface) return stand({x, terrain_.edge(0, x + middle_)}, 1);
        if (meets_pillar(terrain_, placement_.layer, {x, 0, size_.width, 1})) return std::nullopt;
        const int open = placement_.footing == Footing::cave_floor ? 1 : -1;
        for (int step = 0, row = first_row; step < window.height;
             ++step, row = row == 0 ? window.height - 1 : row - 1) {
            if (const auto origin = stand({x, window.y + row}, open)) return origin;
        }
        return std::nullopt;
    }

    std::optional<Point> bury(Point origin) {
        const Rect area{origin.x, origin.y, size_.width, size_.height};
        if (!terrain_.in_layer(placement_.layer, origin + Point{size_.width / 2, size_.height / 2}))
            return std::nullopt;
        if (!mostly(area, 10, [&](Point cell) { return terrain_.solid(cell); })) return std::nullopt;
        return origin;
    }

    /// `at` has the blueprint's left column and the y of the ground. The open side is up for `open` 1, down for -1.
    std::optional<Point> stand(Point at, int open) {
        const Point ground{at.x + middle_, at.y};
        if (terrain_.at(ground + Point{0, open}) != empty_tile || !terrain_.solid(ground)) return std::nullopt;
        const int support = at.y - open * placement_.sink;
        if (!std::ranges::all_of(placement_.base, [&](int x) { return terrain_.solid({at.x + x, support}); })) {
            return std::nullopt;
        }
        const int standing = size_.height - placement_.sink;
        const Rect clear{at.x, open > 0 ? at.y + 1 : at.y - standing, size_.width, standing};
        if (!mostly(clear, 4, [&](Point cell) { return terrain_.at(cell) == empty_tile; })) return std::nullopt;
        const bool underground = terrain_.in_layer(placement_.layer, ground + Point{0, open});
        if (placement_.footing != Footing::surface && !underground) return std::nullopt;
        return Point{at.x, open > 0 ? support + 1 : support - size_.height};
    }

    /// True when at most one cell in `one_in` fails `test`. A large area is judged by 16 x 16 of its cells.
    template <class Test>
    static bool mostly(Rect area, int one_in, Test test) {
        const Size probes{std::min(area.width, 16), std::min(area.height, 16)};
        int spare = probes.width * probes.height / one_in;
        for (int row = 0; row < probes.height; ++row) {
            const int y = area.y + (2 * row + 1) * area.height / (2 * probes.height);
            for (int column = 0; column < probes.width; ++column) {
                const int x = area.x + (2 * column + 1) * area.width / (2 * probes.width);
                if (!test(Point{x, y}) && --spare < 0) return false;
            }
        }
        return true;
    }

    const PlacementPlan& placement_;
    Terrain& terrain_;
    Size size_;
    /// The column that finds the ground.
    int middle_;
};

}  // namespace

Rect Placer::sites_near(int placement, Rect area) const {
    const PlacementPlan& plan = terrain_.plan().placements[placement];
    const Interval heights = footing_heights(plan, terrain_.plan());
    const int overhang = plan.footing == Footing::buried ? 0 : plan.stamp.size().height;
    const int high = std::min(area.bottom() - 1 + overhang, heights.max);
    const int low = std::max(area.y - overhang, heights.min);
    if (low > high) return {};
    const int left = floor_divide(area.x, plan.pitch.width);
    const int columns = floor_divide(area.right() - 1, plan.pitch.width) - left + 1;
    if (plan.footing == Footing::surface) return {left, 0, columns, 1};
    const int first = (heights.max - high) / plan.pitch.height;
    return {left, first, columns, (heights.max - low) / plan.pitch.height - first + 1};
}

std::vector<Rect> Placer::instances(int placement, Rect area) {
    std::vector<Rect> found;
    for_each_cell(sites_near(placement, area), [&](Point site) {
        const auto place = candidate(placement, site, area);
        if (place && !outranked(placement, site, *place)) found.push_back(*place);
    });
    return found;
}

std::optional<Rect> Placer::candidate(int placement, Point site, Rect area) {
    const PlacementPlan& plan = terrain_.plan().placements[placement];
    // The height of the site, not its row, so that two layers do not repeat each other.
    const int height = plan.footing == Footing::surface ? 0 : plan.heights.max - site.y * plan.pitch.height;
    const Dice dice = terrain_.dice().with(plan.key).with(Point{site.x, height});
    if (!dice.with(site_present).hits(plan.chance)) return std::nullopt;

    const Size size = plan.stamp.size();
    const Rect window = window_of(plan, terrain_.plan(), site, dice);
    const Rect reach{window.x, window.y - size.height, window.width + size.width - 1, window.height + 2 * size.height};
    if (window.empty() || intersection(reach, area).empty()) return std::nullopt;

    const auto [known, added] = origins_.try_emplace({placement, site.x, site.y});
    if (added) known->second = FootingSearch(plan, terrain_).find(window, dice.with(site_try));
    if (!known->second) return std::nullopt;
    const Rect place{known->second->x, known->second->y, size.width, size.height};
    if (intersection(place, area).empty()) return std::nullopt;
    return place;
}

bool Placer::outranked(int placement, Point site, Rect area) {
    for (int rival = 0; rival <= placement; ++rival) {
        const Rect sites = sites_near(rival, area);
        for (int y = sites.y; y < sites.bottom(); ++y) {
            // Among its own kind the higher site wins. Sites side by side cannot collide.
            if (rival == placement && y >= site.y) break;
            for (int x = sites.x; x < sites.right(); ++x) {
                if (candidate(rival, {x, y}, area)) return true;
            }
        }
    }
    return false;
}

}  // namespace tile2d
