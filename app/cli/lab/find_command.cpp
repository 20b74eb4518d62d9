#include <fmt/core.h>

#include <limits>
#include <tile2d/analysis/metrics.hpp>
#include <tile2d/analysis/search.hpp>

#include "cli/common_options.hpp"
#include "cli/lab/lab.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "model/lab/figures.hpp"

namespace tile2d::cli {
namespace {

constexpr Seed find_seed_count = 1'000'000;

std::vector<Condition> conditions_of(const Arguments& arguments, const Project& project) {
    const std::vector<std::string> known = metric_names(project);
    std::vector<Condition> conditions;
    for (const std::string& text : arguments.texts("--where")) {
        const Result<Condition> condition = parse_condition(text, known);
        if (!condition.value) throw WrongCall("--where: " + condition.diagnostics.front().message);
        conditions.push_back(*condition.value);
    }
    return conditions;
}

/// Returns whether there were any.
bool print_matches(SeedSearch& search, SeedRange seeds) {
    Progress progress("floors", seeds.count());
    bool any = false;
    do {
        std::string lines;
        for (const Seed seed : search.advance()) lines += fmt::format("{}\n", seed);
        if (!lines.empty()) progress.print(lines);
        any = any || !lines.empty();
        progress.set_done(search.done());
    } while (!search.finished() && !progress.interrupted());
    return any;
}

int run_find(const Arguments& arguments) {
    const SweepOptions options = sweep_of(arguments, find_seed_count);
    const std::int64_t limit = arguments.integer("--limit", 1, std::numeric_limits<std::int64_t>::max()).value_or(10);
    const int depth = depth_of(arguments);
    const LoadedFloors loaded = load_floors(project_folder(arguments), depth);
    if (!loaded.content) return exit_fault;

    SeedSearch search(*loaded.content, conditions_of(arguments, loaded.project), options, limit);
    const bool found = print_matches(search, options.seeds);
    if (!search.finished()) return report_interruption(first_seeds(options.seeds, search.done()));
    if (!found) say("no match among " + floors_heading(options.seeds, depth));
    return found ? loaded.exit_code : exit_fault;
}

std::string metrics_help() {
    std::string help = "OP is <, <=, =, !=, >= or >. METRIC is one of:\n";
    const auto add = [&](std::string_view name, std::string_view meaning) {
        help += fmt::format("  {:<20}{}\n", name, meaning);
    };
    for (const BasicMetric& metric : basic_metrics()) add(metric.name, metric.meaning);
    for (const BasicMetric& metric : named_metrics()) add(metric.name, metric.meaning);
    return help + "Example: tile2d_editor find --where 'danger > 25' --where 'room:arena = 0'";
}

}  // namespace

Command find_command() {
    return {.name = "find",
            .summary = "Print the seeds whose floors meet conditions, in rising order.",
            .options = {project_option(),
                        {.name = "--where",
                         .value = "'METRIC OP NUMBER'",
                         .help = "A condition; when there are several, all must hold",
                         .required = true,
                         .repeats = true},
                        sweep_seeds_option(find_seed_count),
                        depth_option(),
                        {.name = "--limit", .value = "N", .help = "Stop after this many seeds (10)"},
                        threads_option()},
            .run = run_find,
            .details = metrics_help()};
}

}  // namespace tile2d::cli
