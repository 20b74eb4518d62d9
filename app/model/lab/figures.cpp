#include "model/lab/figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tile2d/analysis/metrics.hpp>

namespace tile2d::editor {
namespace {

/// Spreadsheets split at commas, semicolons or tabs, depending on the country.
std::string csv_cell(std::string_view text) {
    if (text.find_first_of(",;\t\"\r\n ") == std::string_view::npos) return std::string(text);
    std::string cell = "\"";
    for (const char byte : text) cell.append(byte == '"' ? 2 : 1, byte);
    return cell + '"';
}

}  // namespace

std::string mean_text(double mean) {
    const double size = std::abs(mean);
    if (size == 0) return "0";
    if (size < 0.001) return "<0.001";
    return fmt::format("{:.{}f}", mean, size < 0.1 ? 3 : size < 100 ? 2 : 1);
}

std::string movement_text(double difference) {
    if (difference == 0) return "0";
    const double size = std::abs(difference);
    return (difference < 0 ? "-" : "+") + (size < 0.001 ? "0.000" : mean_text(size));
}

std::string range_text(Fixed low, Fixed high) {
    return low == high ? to_string(low) : fmt::format("{}..{}", to_string(low), to_string(high));
}

bool is_basic(std::string_view metric) { return metric.find(':') == std::string_view::npos; }

std::string_view subject_of(std::string_view metric) { return metric.substr(metric.find(':') + 1); }

std::string meaning_of(std::string_view metric) {
    for (const BasicMetric& basic : basic_metrics()) {
        if (basic.name == metric) return std::string(basic.meaning);
    }
    if (metric.starts_with(tag_metric_prefix)) return fmt::format("Rooms tagged {}", subject_of(metric));
    for (const BasicMetric& named : named_metrics().subspan(3)) {
        if (metric.starts_with(named.name.substr(0, named.name.find(':') + 1))) return std::string(named.meaning);
    }
    return fmt::format("How many of {} a floor holds", subject_of(metric));
}

std::vector<const Distribution*> by_frequency(const Statistics& statistics, std::string_view prefix) {
    std::vector<const Distribution*> found;
    for (const Distribution& distribution : statistics.metrics) {
        if (distribution.present > 0 && distribution.metric.starts_with(prefix)) found.push_back(&distribution);
    }
    std::stable_sort(found.begin(), found.end(), [](const Distribution* a, const Distribution* b) {
        return a->present != b->present ? a->present > b->present : a->mean > b->mean;
    });
    return found;
}

std::vector<const MetricMovement*> moved_metrics(const Diff& diff) {
    std::vector<const MetricMovement*> moved;
    for (const MetricMovement& movement : diff.metrics) {
        if (movement.moved()) moved.push_back(&movement);
    }
    const auto named = std::stable_partition(
        moved.begin(), moved.end(), [](const MetricMovement* movement) { return is_basic(movement->metric()); });
    std::stable_sort(named, moved.end(), [](const MetricMovement* a, const MetricMovement* b) {
        return std::abs(a->after.mean - a->before.mean) > std::abs(b->after.mean - b->before.mean);
    });
    return moved;
}

std::string statistics_csv(const Statistics& statistics) {
    std::string csv = "metric,floors,present,min,mean,max,p5,median,p95,min_seed,max_seed\n";
    for (const Distribution& row : statistics.metrics) {
        // A designer's name always follows `room:` or the like, so no cell starts with `=`, `+` or `@`.
        csv += fmt::format("{},{},{},{},{:.6f},{},{},{},{},{},{}\n", csv_cell(row.metric), row.floors, row.present,
                           to_string(row.min), row.mean, to_string(row.max), to_string(percentile(row, 5)),
                           to_string(percentile(row, 50)), to_string(percentile(row, 95)), row.min_seed, row.max_seed);
    }
    return csv;
}

}  // namespace tile2d::editor
