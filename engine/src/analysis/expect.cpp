#include "analysis/expect.hpp"

#include <fmt/core.h>

#include <tile2d/core/text.hpp>

#include "core/amount.hpp"

namespace tile2d {
namespace {

Diagnostic at_expectation(Diagnostic diagnostic, const ManifestFile& manifest, std::size_t index) {
    diagnostic.file = manifest.path;
    diagnostic.location = manifest.places.find(fmt::format("/expect/{}/that", index));
    return diagnostic;
}

}  // namespace

Expectations::Expectations(const Project& project) : manifest_(project.manifest) {
    if (manifest_.value.expect.empty()) return;
    const std::vector<std::string> known = metric_names(project);
    for (const Expectation& expectation : manifest_.value.expect) {
        conditions_.push_back(parse_condition(expectation.that, known));
    }
}

Diagnostics Expectations::problems() const {
    Diagnostics diagnostics;
    for (std::size_t index = 0; index < conditions_.size(); ++index) {
        for (const Diagnostic& error : conditions_[index].diagnostics) {
            diagnostics.push_back(at_expectation(error, manifest_, index));
        }
    }
    return diagnostics;
}

ExpectationTally::ExpectationTally(const Expectations& expectations, const MetricTable& table, int depth)
    : manifest_(expectations.manifest_), depth_(depth), meter_(table) {
    for (std::size_t index = 0; index < expectations.conditions_.size(); ++index) {
        const std::optional<Condition>& condition = expectations.conditions_[index].value;
        if (condition && manifest_.value.expect[index].depth.contains(depth_)) {
            entries_.push_back({index, *condition, table.find(condition->metric)});
        }
    }
}

void ExpectationTally::Failures::merge(const Failures& other) {
    if (other.floors > 0 && (floors == 0 || other.seed < seed)) {
        seed = other.seed;
        value = other.value;
    }
    floors += other.floors;
}

bool ExpectationTally::add(const Floor& floor) {
    if (entries_.empty()) return true;
    ++floors_;
    meter_.read(floor);
    bool met = true;
    for (Entry& entry : entries_) {
        const Fixed value = meter_.value(entry.metric);
        if (entry.condition.holds_for(value)) continue;
        entry.failures.merge({1, floor.seed, value});
        met = false;
    }
    return met;
}

void ExpectationTally::merge(const ExpectationTally& other) {
    floors_ += other.floors_;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        entries_[index].failures.merge(other.entries_[index].failures);
    }
}

Diagnostics ExpectationTally::failures() const {
    Diagnostics diagnostics;
    for (const Entry& entry : entries_) {
        if (entry.failures.floors == 0) continue;
        const std::string message = fmt::format(
            "expected {}, but at depth {} seed {} gives {} (it fails on {} of {}); change the content or the "
            "expectation",
            ticked(to_string(entry.condition)), depth_, entry.failures.seed, to_string(entry.failures.value),
            entry.failures.floors, amount(floors_, "floor"));
        diagnostics.push_back(
            at_expectation({.code = "expectation-failed", .message = message}, manifest_, entry.index));
    }
    return diagnostics;
}

}  // namespace tile2d
