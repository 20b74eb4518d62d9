#include "sim/campaign.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/text.hpp>
#include <tile2d/floor/generator.hpp>
#include <utility>

#include "sim/built_in.hpp"

namespace descent {
namespace {

void report_errors(const tile2d::Diagnostics& diagnostics, const Report& report) {
    for (const tile2d::Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity == tile2d::Severity::error) report(to_string(diagnostic));
    }
}

}  // namespace

std::optional<tile2d::Project> open_rooms(const std::filesystem::path& path, const Report& report) {
    std::error_code error;
    const auto is = [&](const std::filesystem::path& other) { return tile2d::is_same_file(path, other); };
    // A rooms folder may lie outside its project, and PLAY runs the game in the project's folder.
    for (const std::filesystem::path& root : {tile2d::project_above(path), tile2d::project_above(".")}) {
        if (root.empty()) continue;
        tile2d::Project project = tile2d::load_project(root);
        if (is(root) || is(root / "project.json") || is(root / tile2d::to_path(project.manifest.value.rooms))) {
            report_errors(check_content(project), report);
            return project;
        }
    }
    const bool exists = std::filesystem::exists(path, error);
    report(fmt::format("{}: error: {}", tile2d::to_utf8(path),
                       exists ? "this is neither a project nor the rooms folder of one" : "there is no such folder"));
    return std::nullopt;
}

std::optional<tile2d::Floor> build_floor(const tile2d::Project& project, tile2d::Seed seed, int depth,
                                         const Report& report) {
    const auto content = compile_floor_content(project, depth);
    report_errors(content.diagnostics, report);
    return content.value ? std::optional(generate_floor(*content.value, seed)) : std::nullopt;
}

Campaign::Campaign(std::optional<tile2d::Project> project, const Departure& departure, Report report)
    : project_(std::move(project)), departure_(departure), report_(std::move(report)) {
    enter(departure.seed, departure.depth, kit_for_depth(departure.depth));
}

void Campaign::try_again() { raid_ = arrival_; }

void Campaign::new_raid() { enter(tile2d::next_seed(seed_), departure_.depth, kit_for_depth(departure_.depth)); }

void Campaign::descend() { enter(seed_, std::min(depth_ + 1, tile2d::limits::depth), raid_.kit); }

void Campaign::enter(tile2d::Seed seed, int depth, const Kit& kit) {
    seed_ = seed;
    depth_ = depth;
    const std::optional<tile2d::Floor> floor = project_ ? build_floor(*project_, seed, depth, report_) : std::nullopt;
    built_in_ = !floor;
    floor_ = floor ? *floor : built_in_floor(seed, depth);
    const auto level = std::make_shared<const Level>(level_of(floor_));

    std::optional<Point> start = std::exchange(departure_.start, std::nullopt);
    if (start && level->map.solid(*start)) {
        report_(fmt::format("warning: {},{} is not open floor; starting at {},{}", start->x, start->y, level->start.x,
                            level->start.y));
        start.reset();
    }
    raid_ = arrival_ = begin_raid(level, kit, start);
    report_unknown_ids();
}

void Campaign::report_unknown_ids() {
    for (const Spawn& spawn : raid_.level->spawns) {
        const tile2d::Entity& entity = raid_.entity(spawn.kind);
        const bool acts_by_fields = !spawn.cues.contents.empty() || !spawn.cues.opens.empty();
        if (spawn.lock >= 0 || acts_by_fields || find_behaviour(entity)) continue;
        if (!reported_ids_.insert(entity.id).second) continue;
        report_(
            fmt::format("note: no behaviour {0} for the {1} {2}; it acts as a plain {1}. In the catalog, give it "
                        "`behaviour=` and one of: {3}",
                        tile2d::ticked(behaviour_name(entity)), to_string(entity.entity_class),
                        tile2d::ticked(entity.id), behaviour_names(entity.entity_class)));
    }
}

}  // namespace descent
