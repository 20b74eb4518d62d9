#include "model/look/coverage.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <tile2d/floor/generator.hpp>
#include <tile2d/look/dress.hpp>

#include "model/workspace/snapshot_floors.hpp"

namespace tile2d::editor {
namespace {

Grid<std::uint8_t> covered_cells(const Dressing& dressing) {
    Grid<std::uint8_t> covered(dressing.size);
    for (const ArtLayer& layer : dressing.layers) {
        for (const ArtTile& tile : layer.tiles) {
            if (covered.contains(tile.cell)) covered[tile.cell] = 1;
        }
        if (!layer.painted)
            for_each_cell(covered.bounds(), [&](Point cell) { covered[cell] |= layer.matched.test(cell) ? 1U : 0U; });
    }
    return covered;
}

void find_bare_spots(const CoverageQuestion& question, StudyJob<std::vector<BareSpot>>& job) {
    job.publish(bare_spots(question.project, *question.looks, question.depth, [&] { return job.cancelled(); }));
}

}  // namespace

std::vector<BareSpot> bare_spots(const std::shared_ptr<const Project>& project, const Looks& looks, int depth,
                                 const std::function<bool()>& cancelled) {
    const std::optional<FloorContent> content = compile_snapshot(project, depth).value;
    if (!content) return {};
    std::map<std::array<KindIndex, 9>, BareSpot> found;
    FloorGenerator generator(*content);
    for (Seed seed = 1; seed <= floors_for_coverage && !cancelled(); ++seed) {
        const BareMap map = bare_map(generator.generate(seed));
        const Dressing dressing = dress(looks, map);
        const Grid<std::uint8_t> covered = covered_cells(dressing);
        for_each_cell(covered.bounds(), [&](Point cell) {
            if (covered[cell] != 0 || !dressing.has_look.test(cell)) return;
            std::array<KindIndex, 9> around{};
            for (int index = 0; index < 9; ++index)
                around.at(index) = map.kinds.value_or(cell + Point{index % 3 - 1, index / 3 - 1}, 0);
            ++found.try_emplace(around, BareSpot{.seed = seed}).first->second.cells;
        });
    }
    std::vector<BareSpot> spots;
    for (auto& [around, spot] : found) {
        std::ranges::transform(around, spot.kinds.begin(), [&](KindIndex kind) { return content->kinds()[kind].name; });
        spots.push_back(std::move(spot));
    }
    std::ranges::stable_sort(spots, std::greater{}, &BareSpot::cells);
    return spots;
}

CoverageStudy::CoverageStudy(Jobs& jobs) : Study(jobs, Lane::lengthy, find_bare_spots) {}

}  // namespace tile2d::editor
