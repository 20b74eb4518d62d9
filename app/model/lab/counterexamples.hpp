#pragma once

#include <optional>
#include <tile2d/analysis/condition.hpp>
#include <tile2d/content/project.hpp>

namespace tile2d::editor {

/// The search that finds exactly the floors that break an expectation.
struct CounterexampleSearch {
    Condition condition;
    int depth = 1;
};

/// At the depth nearest to `depth` where the expectation applies. None when it cannot be read.
std::optional<CounterexampleSearch> counterexample_search(const Project& project, const Expectation& expectation,
                                                          int depth);

}  // namespace tile2d::editor
