#include "model/lab/counterexamples.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <tile2d/analysis/metrics.hpp>

namespace tile2d::editor {
namespace {

Comparison negated(Comparison comparison) {
    // In the order of Comparison.
    constexpr std::array opposites{Comparison::at_least, Comparison::greater, Comparison::unequal,
                                   Comparison::equal,    Comparison::less,    Comparison::at_most};
    return opposites.at(static_cast<std::size_t>(comparison));
}

}  // namespace

std::optional<CounterexampleSearch> counterexample_search(const Project& project, const Expectation& expectation,
                                                          int depth) {
    std::optional<Condition> condition = parse_condition(expectation.that, metric_names(project)).value;
    if (!condition) return std::nullopt;
    condition->comparison = negated(condition->comparison);
    const DepthRange range = expectation.depth;
    return CounterexampleSearch{*condition,
                                std::max(range.last == 0 ? depth : std::min(depth, range.last), range.first)};
}

}  // namespace tile2d::editor
