#include "model/workspace/live_checks.hpp"

#include <algorithm>
#include <tile2d/render/sprite_library.hpp>
#include <tuple>
#include <utility>

namespace tile2d::editor {
namespace {

Diagnostics run_checks(const Project& project, const SpriteLibrary& sprites, const Diagnostics& more) {
    Diagnostics found = check_content(project);
    append(found, check_sprites(project, sprites));
    append(found, more);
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

void LiveChecks::start(std::uint64_t revision, std::shared_ptr<const Project> project,
                       std::shared_ptr<const SpriteLibrary> sprites, Diagnostics more) {
    started_ = revision;
    if (!task_) {
        found_ = run_checks(*project, *sprites, more);
        finished_ = revision;
        return;
    }
    task_->start(
        [this, revision, project = std::move(project), sprites = std::move(sprites), more = std::move(more)](Job& job) {
            job.post([this, revision, found = run_checks(*project, *sprites, more)]() mutable {
                found_ = std::move(found);
                finished_ = revision;
            });
        });
}

}  // namespace tile2d::editor
