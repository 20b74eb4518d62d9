#include "model/lab/sweeps.hpp"

#include <algorithm>
#include <set>
#include <tile2d/analysis/metrics.hpp>
#include <tile2d/analysis/search.hpp>
#include <tile2d/core/limits.hpp>

#include "model/lab/figures.hpp"
#include "model/workspace/snapshot_floors.hpp"

namespace tile2d::editor {
namespace {

/// Advances `sweep` to its end, with a partial answer whenever one is due.
template <class Sweeper, class Answer, class Advance, class MakeAnswer>
void drive_sweep(Sweeper& sweep, const FloorRange& range, StudyJob<Answer>& job, Advance advance, MakeAnswer answer) {
    while (!sweep.finished() && !job.cancelled()) {
        advance();
        if (sweep.finished() || job.due()) job.publish(answer(), share(sweep.done(), range.count));
    }
}

SweepOptions sweep_over(const FloorRange& range) { return {.seeds = {1, range.count}}; }

void survey_floors(const FloorRange& range, StudyJob<Survey>& job) {
    const std::optional<FloorContent> content = compile_snapshot(range.project, range.depth).value;
    if (!content) return job.publish({});
    StatisticsSweep sweep(*content, sweep_over(range), {.heat_map = true});
    const auto answer = [&] {
        Survey survey{sweep.result()};
        survey.absent = absentees(survey.statistics, *content);
        return survey;
    };
    drive_sweep(
        sweep, range, job, [&] { sweep.advance(); }, answer);
}

std::set<int> depths_to_sample(const FloorRange& range) {
    constexpr int most = 40;
    const int last =
        std::min(limits::depth, std::max(range.depth, depths_where_content_changes(*range.project).back() + 1));
    std::set<int> depths;
    for (int index = 0; index < most; ++index) depths.insert(1 + (last - 1) * index / (most - 1));
    return depths;
}

void sample_depth(const FloorRange& range, DepthSample& sampled, const StudyJob<std::vector<DepthSample>>& job) {
    const std::optional<FloorContent> content = compile_snapshot(range.project, sampled.depth).value;
    if (!content) return;
    StatisticsSweep sweep(*content, sweep_over(range), {.path = false});
    while (!sweep.finished() && !job.cancelled()) sweep.advance();
    const Statistics statistics = sweep.result();
    sampled.danger = *statistics.find("danger");
    sampled.capped = *statistics.find("capped");
}

void profile_depths(const FloorRange& range, StudyJob<std::vector<DepthSample>>& job) {
    std::vector<DepthSample> samples;
    for (const int depth : depths_to_sample(range)) {
        const std::optional<DepthPoint> point = sample(range.project->manifest.value.depth_curve, depth);
        samples.push_back({depth, point ? std::optional(point->danger_budget) : std::nullopt});
    }
    // A rough pass first, so that the whole curve is there at once.
    constexpr Seed rough_count = 64;
    for (const Seed count : {std::min(rough_count, range.count), range.count}) {
        for (std::size_t index = 0; index < samples.size() && !job.cancelled(); ++index) {
            sample_depth({range.project, range.depth, count}, samples[index], job);
            if (index + 1 == samples.size() || (count == range.count && job.due())) {
                job.publish(samples, count == range.count ? share(index + 1, samples.size()) : 0);
            }
        }
    }
}

void search_floors(const SearchQuestion& question, StudyJob<Matches>& job) {
    const FloorRange& range = question.range;
    const std::vector<std::string> known = metric_names(*range.project);
    for (const Condition& condition : question.conditions) {
        const Result<Condition> checked = parse_condition(to_string(condition), known);
        if (!checked.value) return job.publish({.error = checked.diagnostics.front().message});
    }
    const std::optional<FloorContent> content = compile_snapshot(range.project, range.depth).value;
    if (!content) return job.publish({});
    SeedSearch search(*content, question.conditions, sweep_over(range), Matches::most);
    Matches matches;
    const auto advance = [&] {
        for (const Seed seed : search.advance()) matches.seeds.push_back(seed);
        matches.searched = search.done();
    };
    drive_sweep(search, range, job, advance, [&] { return matches; });
}

void compare_with_saved(const ChangesQuestion& question, StudyJob<Changes>& job) {
    const FloorRange& range = question.range;
    const std::vector<BrokenRoom> broken = broken_rooms(*question.saved, *range.project);
    const Result<FloorContent> saved = compile_snapshot(question.saved, range.depth);
    if (!saved.value) return job.publish({.saved_errors = saved.diagnostics, .broken = broken});
    const std::optional<FloorContent> edited = compile_snapshot(range.project, range.depth).value;
    if (!edited) return job.publish({.broken = broken});

    DiffSweep sweep(*saved.value, *edited, sweep_over(range));
    std::vector<Seed> seeds;
    const auto advance = [&] {
        for (const FloorChange& change : sweep.advance(Changes::most_seeds - seeds.size()))
            seeds.push_back(change.seed);
    };
    drive_sweep(sweep, range, job, advance,
                [&] { return Changes{.diff = sweep.result(), .seeds = seeds, .broken = broken}; });
}

}  // namespace

SurveyStudy::SurveyStudy(Jobs& jobs) : Study(jobs, Lane::lengthy, survey_floors) {}

DepthStudy::DepthStudy(Jobs& jobs) : Study(jobs, Lane::lengthy, profile_depths) {}

SearchStudy::SearchStudy(Jobs& jobs) : Study(jobs, Lane::lengthy, search_floors) {}

ChangesStudy::ChangesStudy(Jobs& jobs) : Study(jobs, Lane::lengthy, compare_with_saved) {}

}  // namespace tile2d::editor
