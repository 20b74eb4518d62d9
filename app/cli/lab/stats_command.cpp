#include <fmt/format.h>

#include <algorithm>
#include <tile2d/analysis/metrics.hpp>
#include <tile2d/analysis/statistics.hpp>
#include <tile2d/core/text.hpp>

#include "cli/common_options.hpp"
#include "cli/lab/lab.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "model/lab/figures.hpp"

namespace tile2d::cli {
namespace {

constexpr Seed stats_seeds = 10'000;
constexpr int stats_bar_width = 32;

std::vector<std::string> stats_formats() { return {"text", "json", "csv"}; }

std::string histogram_text(const Distribution& metric) {
    std::string text = fmt::format("\n{}: mean {}, median {}, least {} (seed {}), most {} (seed {})\n", metric.metric,
                                   editor::mean_text(metric.mean), to_string(percentile(metric, 50)),
                                   to_string(metric.min), metric.min_seed, to_string(metric.max), metric.max_seed);
    const std::vector<Bar> bars = histogram(metric, 14);
    std::uint64_t tallest = 0;
    for (const Bar& bar : bars) tallest = std::max(tallest, bar.floors);
    for (const Bar& bar : bars) {
        text += fmt::format("{:>14} {} {:>6}{}\n", editor::range_text(bar.low, bar.high),
                            text_bar(editor::share(bar.floors, tallest), stats_bar_width),
                            editor::share_text(bar.floors, metric.floors),
                            bar.seeds.empty() ? "" : fmt::format("  seed {}", bar.seeds.front()));
    }
    return text;
}

std::string frequency_text(const Statistics& statistics, std::string_view heading, std::string_view prefix) {
    const std::vector<const Distribution*> rows = editor::by_frequency(statistics, prefix);
    if (rows.empty()) return "";
    int width = 14;
    for (const Distribution* row : rows) width = std::max(width, character_count(editor::subject_of(row->metric)));

    std::string text = fmt::format("\n{} {:>{}} {:>7} {:>5}\n", padded(heading, width), "ON FLOORS",
                                   stats_bar_width + 7, "MEAN", "MOST");
    for (const Distribution* row : rows) {
        text += fmt::format("{} {} {:>6} {:>7} {:>5}\n", padded(editor::subject_of(row->metric), width),
                            text_bar(editor::share(row->present, row->floors), stats_bar_width),
                            editor::share_text(row->present, row->floors), editor::mean_text(row->mean),
                            to_string(row->max));
    }
    return text;
}

std::string stats_text(const Statistics& statistics, const FloorContent& content, SeedRange seeds) {
    std::string text = floors_heading(seeds, content.depth());
    if (content.budget()) text += ", danger budget " + to_string(content.budget()->danger_budget);
    text += '\n';

    std::vector<std::string> constants;
    for (const Distribution& metric : statistics.metrics) {
        if (!editor::is_basic(metric.metric)) continue;
        if (metric.min != metric.max) {
            text += histogram_text(metric);
        } else if (metric.present > 0) {
            constants.push_back(fmt::format("{} {}", metric.metric, to_string(metric.min)));
        }
    }
    if (!constants.empty()) text += fmt::format("\nThe same on every floor: {}\n", fmt::join(constants, ", "));

    text += frequency_text(statistics, "ROOM", room_metric_prefix);
    text += frequency_text(statistics, "TAG", tag_metric_prefix);
    text += frequency_text(statistics, "ENTITY", entity_metric_prefix);

    text += frequency_text(statistics, "FLOW", flow_metric_prefix);
    text += frequency_text(statistics, "NODE", node_metric_prefix);
    if (!content.manifest().tiles.empty()) text += frequency_text(statistics, "KIND", kind_metric_prefix);
    text += frequency_text(statistics, "CLEARED IN", cleared_metric_prefix);
    const std::vector<Absentee> absent = absentees(statistics, content);
    if (!absent.empty()) text += "\nNEVER APPEARS\n";
    for (const Absentee& one : absent) text += fmt::format("{} {}\n", padded(one.metric, 24), one.reason);
    return text;
}

void write_distribution(JsonStream& json, const Distribution& metric) {
    write_summary(json.open_object(), metric);
    json.objects("histogram", histogram(metric, 64), [&](const Bar& bar) {
        json.member("low", bar.low).member("high", bar.high).member("floors", bar.floors).list("seeds", bar.seeds);
    });
    json.close();
}

std::string stats_json(const Statistics& statistics, const FloorContent& content, SeedRange seeds) {
    JsonStream json;
    json.open_object().member("format", 1).member("floors", statistics.floors);
    write_coverage(json, seeds, content.depth());
    json.key("metrics").open_object();
    for (const Distribution& metric : statistics.metrics) write_distribution(json.key(metric.metric), metric);
    json.close().objects("never", absentees(statistics, content), [&](const Absentee& one) {
        json.member("metric", one.metric).member("reason", one.reason).member("intended", one.intended);
    });
    return json.finish();
}

void run_stats_sweep(StatisticsSweep& sweep, SeedRange seeds) {
    Progress progress("floors", seeds.count());
    do {
        sweep.advance();
        progress.set_done(sweep.done());
    } while (!sweep.finished() && !progress.interrupted());
}

int run_stats(const Arguments& arguments) {
    const SweepOptions options = sweep_of(arguments, stats_seeds);
    const std::string format = format_of(arguments, stats_formats());
    const LoadedFloors loaded = load_floors(project_folder(arguments), depth_of(arguments));
    if (!loaded.content) return exit_fault;

    Output output(arguments);
    output.spare(loaded.project);
    StatisticsSweep sweep(*loaded.content, options);
    run_stats_sweep(sweep, options.seeds);
    const SeedRange covered = first_seeds(options.seeds, sweep.done());
    if (format == "csv") {
        output.write(editor::statistics_csv(sweep.result()));
    } else {
        output.write((format == "json" ? stats_json : stats_text)(sweep.result(), *loaded.content, covered));
    }
    output.finish(true);
    return sweep.finished() ? loaded.exit_code : report_interruption(covered);
}

}  // namespace

Command stats_command() {
    return {.name = "stats",
            .summary = "Measure many floors: histograms, and how often each room and entity appears.",
            .options = {project_option(), sweep_seeds_option(stats_seeds), depth_option(),
                        format_option(stats_formats()), output_option(), threads_option()},
            .run = run_stats};
}

}  // namespace tile2d::cli
