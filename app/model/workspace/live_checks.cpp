#include "model/workspace/live_checks.hpp"

#include <algorithm>
#include <tile2d/analysis/check.hpp>
#include <tile2d/content/room_checks.hpp>
#include <tuple>
#include <utility>

namespace tile2d::editor {
namespace {

Diagnostics run_checks(const Project& project, const LiveChecks::Rooms& with_drafts, const CheckOptions& options) {
    Diagnostics found = check_project(project, options).problems;
    RoomChecker checker(project.manifest.value, project.catalog);
    for (const auto& room : with_drafts) {
        for (Diagnostic& problem : checker.check(*room)) {
            if (problem.code != "spawn-empty") continue;
            problem.location = {};
            found.push_back(std::move(problem));
        }
    }
    std::ranges::stable_sort(found, [](const Diagnostic& a, const Diagnostic& b) {
        return std::tie(a.file, a.location.line, a.location.column) <
               std::tie(b.file, b.location.line, b.location.column);
    });
    return found;
}

}  // namespace

LiveChecks::LiveChecks(Jobs* jobs) {
    if (jobs) task_.emplace(*jobs, Lane::lengthy);
}

void LiveChecks::start(std::uint64_t revision, std::shared_ptr<const Project> project, Rooms with_drafts) {
    started_ = revision;
    if (!task_) {
        found_ = run_checks(*project, with_drafts, {});
        finished_ = revision;
        return;
    }
    task_->start([this, revision, project = std::move(project), with_drafts = std::move(with_drafts)](Job& job) {
        const CheckOptions options{.keep_going = [&job](std::uint64_t /*floors*/) { return !job.cancelled(); }};
        job.post([this, revision, found = run_checks(*project, with_drafts, options)]() mutable {
            found_ = std::move(found);
            finished_ = revision;
        });
    });
}

}  // namespace tile2d::editor
