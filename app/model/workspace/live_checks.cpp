#include "model/workspace/live_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tile2d/analysis/broken_rooms.hpp>
#include <tile2d/analysis/check.hpp>
#include <tile2d/content/room_checks.hpp>
#include <tuple>
#include <utility>

#include "model/workspace/snapshot_floors.hpp"

namespace tile2d::editor {
namespace {

Diagnostic broken_room_warning(const BrokenRoom& room, const Project& project) {
    const RoomFile& file = *std::ranges::lower_bound(project.rooms, room.path, {}, &RoomFile::path);
    std::vector<Point> cells = room.traps;
    for (const LostWay way : room.lost) {
        for (const int door : {way.from, way.to}) {
            for_each_cell(room.doors[door].cells, [&](Point cell) {
                if (std::ranges::count(cells, cell) == 0) cells.push_back(cell);
            });
        }
    }
    return {Severity::warning,
            room.path,
            file.places.find("/tiles"),
            "moves-break-room",
            fmt::format("with the unsaved `moves`, {}; add a ladder or a platform, or take the change back",
                        fmt::join(describe(room), ", and ")),
            std::move(cells)};
}

Diagnostics run_checks(const Project& project, const LiveChecks::Rooms& with_drafts, const Moves& saved_moves,
                       const CheckOptions& options) {
    Diagnostics found = check_project(project, options).problems;
    for (const BrokenRoom& room : rooms_broken_by_moves(saved_moves, project)) {
        // One that is left out has an error of its own.
        if (!room.left_out) found.push_back(broken_room_warning(room, project));
    }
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

void LiveChecks::start(std::uint64_t revision, std::shared_ptr<const Project> project, Rooms with_drafts,
                       Moves saved_moves) {
    started_ = revision;
    saved_moves_ = std::move(saved_moves);
    if (!task_) {
        found_ = run_checks(*project, with_drafts, saved_moves_, {.cache = cache_of(project)});
        finished_ = revision;
        return;
    }
    task_->start([this, revision, project = std::move(project), with_drafts = std::move(with_drafts),
                  moves = saved_moves_](Job& job) {
        const CheckOptions options{.keep_going = [&job](std::uint64_t /*floors*/) { return !job.cancelled(); },
                                   .cache = cache_of(project)};
        job.post([this, revision, found = run_checks(*project, with_drafts, moves, options)]() mutable {
            found_ = std::move(found);
            finished_ = revision;
        });
    });
}

}  // namespace tile2d::editor
