#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <tile2d/analysis/condition.hpp>
#include <tile2d/analysis/metrics.hpp>
#include <tile2d/core/text.hpp>
#include <vector>

#include "core/reporter.hpp"

namespace tile2d {
namespace {

constexpr std::string_view operator_characters = "<>=!";

Diagnostic condition_error(std::string code, std::string message) {
    return {.code = std::move(code), .message = std::move(message)};
}

std::optional<Comparison> parse_comparison(std::string_view text) {
    if (text == "==") return Comparison::equal;
    for (const Comparison comparison : all_comparisons) {
        if (to_string(comparison) == text) return comparison;
    }
    return std::nullopt;
}

/// The part before a colon is a keyword, so its letter case is free; a name after it is exact.
std::string canonical_metric(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) return fold_case(text);
    return fold_case(trimmed(text.substr(0, colon))).append(":").append(trimmed(text.substr(colon + 1)));
}

/// The whole name is tried first; then the part after the colon, which finds `room:arena` for `arena` or `tag:arena`.
std::string nearest_metric(std::string_view metric, std::span<const std::string> known) {
    std::vector<std::string_view> names(known.begin(), known.end());
    if (std::string nearest = nearest_word(metric, names); !nearest.empty()) return nearest;

    const auto after_colon = [](std::string_view name) { return name.substr(name.find(':') + 1); };
    std::transform(names.begin(), names.end(), names.begin(), after_colon);
    const std::string nearest = nearest_word(after_colon(metric), names);
    return nearest.empty() ? "" : known[std::find(names.begin(), names.end(), nearest) - names.begin()];
}

std::string metric_advice(std::string_view metric) {
    if (metric.starts_with(room_metric_prefix)) return "no room has that name";
    if (metric.starts_with(entity_metric_prefix)) return "the catalog has no such id";
    if (metric.starts_with(tag_metric_prefix)) return "no room has that tag";
    std::vector<std::string_view> names;
    for (const BasicMetric& basic : basic_metrics()) names.push_back(basic.name);
    for (const BasicMetric& named : named_metrics()) {
        const std::size_t colon = named.name.find(':') + 1;
        if (metric.starts_with(named.name.substr(0, colon)))
            return fmt::format("the project has nothing of that name for {}", ticked(named.name));
        names.push_back(named.name);
    }
    return "use " + one_of(names);
}

Diagnostic unknown_metric(std::string_view typed, std::string_view metric, std::span<const std::string> known) {
    Diagnostic error = condition_error("unknown-metric", "unknown metric " + ticked(typed));
    suggest(error, typed, nearest_metric(metric, known), metric_advice(metric));
    return error;
}

}  // namespace

std::string_view to_string(Comparison comparison) {
    constexpr std::array<std::string_view, all_comparisons.size()> symbols{"<", "<=", "=", "!=", ">=", ">"};
    return symbols[static_cast<std::size_t>(comparison)];
}

bool Condition::holds_for(Fixed value) const {
    switch (comparison) {
        case Comparison::less:
            return value < number;
        case Comparison::at_most:
            return value <= number;
        case Comparison::equal:
            return value == number;
        case Comparison::unequal:
            return value != number;
        case Comparison::at_least:
            return value >= number;
        case Comparison::greater:
            return value > number;
    }
    return false;
}

Result<Condition> parse_condition(std::string_view text, std::span<const std::string> known) {
    const auto malformed = [&](const std::string& cause) -> Result<Condition> {
        return {std::nullopt, {condition_error("bad-condition", fmt::format("{} {}", ticked(text), cause))}};
    };
    // From the right, since a room's name may hold any character and a number cannot.
    const std::size_t operator_end = text.find_last_of(operator_characters) + 1;
    const std::size_t operator_begin = text.substr(0, operator_end).find_last_not_of(operator_characters) + 1;
    const std::string_view typed_metric = trimmed(text.substr(0, operator_begin));
    const std::string_view symbol = text.substr(operator_begin, operator_end - operator_begin);
    if (symbol.empty() || typed_metric.empty()) {
        return malformed("is not a condition; write METRIC OP NUMBER, such as `monsters >= 8`");
    }
    const std::optional<Comparison> comparison = parse_comparison(symbol);
    if (!comparison) {
        return malformed(fmt::format("compares with {}; use `<`, `<=`, `=`, `!=`, `>=` or `>`", ticked(symbol)));
    }
    const std::optional<Fixed> number = parse_fixed(trimmed(text.substr(operator_end)));
    if (!number) return malformed(fmt::format("needs a number after {}", ticked(symbol)));

    std::string metric = canonical_metric(typed_metric);
    if (std::find(known.begin(), known.end(), metric) != known.end()) {
        return {Condition{std::move(metric), *comparison, *number}, {}};
    }
    if (typed_metric.find_first_of(operator_characters) != std::string_view::npos) {
        return malformed("compares more than once; give each comparison as a condition of its own");
    }
    return {std::nullopt, {unknown_metric(typed_metric, metric, known)}};
}

std::string to_string(const Condition& condition) {
    return fmt::format("{} {} {}", condition.metric, to_string(condition.comparison), to_string(condition.number));
}

}  // namespace tile2d
