#include <algorithm>
#include <tile2d/analysis/distribution.hpp>

namespace tile2d {
namespace {

std::int64_t bar_number(Fixed value, std::int64_t width) { return value.raw / width - (value.raw % width < 0 ? 1 : 0); }

/// A multiple of the step, so that every bar holds as many possible values as its neighbour; a round one if any is
/// near.
std::int64_t bar_width(const Distribution& distribution, int most_bars) {
    const std::int64_t step = distribution.step.raw;
    const auto fits = [&](std::int64_t width) {
        return bar_number(distribution.max, width) - bar_number(distribution.min, width) < most_bars;
    };
    std::int64_t least = step * std::max<std::int64_t>(1, (distribution.max - distribution.min).raw / step / most_bars);
    while (!fits(least)) least += step;
    if (least == step) return step;

    for (std::int64_t decade = 1; decade <= 3 * least; decade *= 10) {
        for (const std::int64_t width : {decade, 2 * decade, 5 * decade}) {
            if (width <= 3 * least && width % step == 0 && fits(width)) return width;
        }
    }
    return least;
}

}  // namespace

Fixed percentile(const Distribution& distribution, int percent) {
    std::uint64_t floors = 0;
    for (const Bar& bar : distribution.bars) {
        floors += bar.floors;
        if (floors * 100 >= distribution.floors * percent) return std::min(bar.high, distribution.max);
    }
    return distribution.max;
}

std::vector<Bar> histogram(const Distribution& distribution, int most_bars) {
    if (distribution.bars.empty()) return {};
    const std::int64_t width = bar_width(distribution, most_bars);
    const Fixed unit = distribution.step - (distribution.bars.front().high - distribution.bars.front().low);
    const std::int64_t first = bar_number(distribution.min, width);

    std::vector<Bar> bars;
    for (std::int64_t number = first; number <= bar_number(distribution.max, width); ++number) {
        bars.push_back({Fixed{number * width}, Fixed{(number + 1) * width} - unit});
    }
    for (const Bar& part : distribution.bars) {
        Bar& bar = bars[bar_number(part.low, width) - first];
        bar.floors += part.floors;
        bar.seeds.insert(bar.seeds.end(), part.seeds.begin(), part.seeds.end());
        std::sort(bar.seeds.begin(), bar.seeds.end());
        bar.seeds.resize(std::min(bar.seeds.size(), seeds_per_bar));
    }
    bars.front().low = distribution.min;
    bars.back().high = distribution.max;
    return bars;
}

}  // namespace tile2d
