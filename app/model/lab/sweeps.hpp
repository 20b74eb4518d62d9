#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <tile2d/analysis/broken_rooms.hpp>
#include <tile2d/analysis/condition.hpp>
#include <tile2d/analysis/diff.hpp>
#include <vector>

#include "model/lab/study.hpp"

// The studies that go through many floors. One whose project gives no floor at the depth has an empty answer.
namespace tile2d::editor {

/// The floors of seeds 1 to `count`.
struct FloorRange {
    std::shared_ptr<const Project> project;
    int depth = 1;
    Seed count = 1;

    friend bool operator==(const FloorRange&, const FloorRange&) = default;
};

struct Survey {
    Statistics statistics;
    std::vector<Absentee> absent;
};

class SurveyStudy : public Study<FloorRange, Survey> {
public:
    explicit SurveyStudy(Jobs& jobs);
};

struct DepthSample {
    int depth = 1;
    std::optional<Fixed> budget;
    /// Of no floors when the depth cannot be built.
    Distribution danger;
    Distribution capped;
};

/// Danger at each depth from 1 to a little past the last change of content, and at least to the range's own depth.
class DepthStudy : public Study<FloorRange, std::vector<DepthSample>> {
public:
    explicit DepthStudy(Jobs& jobs);
};

struct SearchQuestion {
    FloorRange range;
    std::vector<Condition> conditions;

    friend bool operator==(const SearchQuestion&, const SearchQuestion&) = default;
};

struct Matches {
    static constexpr std::uint64_t most = 2000;

    std::vector<Seed> seeds;
    std::uint64_t searched = 0;
    /// Why there was no search: a condition names something that the project no longer has.
    std::string error;
};

class SearchStudy : public Study<SearchQuestion, Matches> {
public:
    explicit SearchStudy(Jobs& jobs);
};

struct ChangesQuestion {
    FloorRange range;
    std::shared_ptr<const Project> saved;

    friend bool operator==(const ChangesQuestion&, const ChangesQuestion&) = default;
};

struct Changes {
    static constexpr std::uint64_t most_seeds = 500;

    /// Why the saved project gives no floor to compare with.
    Diagnostics saved_errors;
    Diff diff;
    /// The first that changed.
    std::vector<Seed> seeds;
    /// Also when either side gives no floor.
    std::vector<BrokenRoom> broken;
};

class ChangesStudy : public Study<ChangesQuestion, Changes> {
public:
    explicit ChangesStudy(Jobs& jobs);
};

}  // namespace tile2d::editor
