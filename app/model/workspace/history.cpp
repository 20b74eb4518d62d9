#include "model/workspace/history.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

namespace tile2d::editor {

Change History::change(const std::string& path, const ContentPtr& before, const ContentPtr& after,
                       std::string rename) const {
    Change change{.path = path, .rename = std::move(rename)};
    if (const StepPtr last = next(path, Direction::undo))
        change.before = std::ranges::lower_bound(last->changes, path, {}, &Change::path)->after;
    change.before = kept(before, change.before);
    change.after = kept(after, change.before);
    return change;
}

void History::record(const StepPtr& step) {
    for (const Change& change : step->changes) {
        forget_redo(change.path);
        tracks_[change.path].done.push_back(step);
    }
}

// A step that one of its files has lost can never be redone, nor can any that followed it in its other files.
void History::forget_redo(const std::string& path) {
    std::vector<StepPtr> lost = std::exchange(tracks_[path].undone, {});
    std::set<StepPtr> seen;
    while (!lost.empty()) {
        const StepPtr step = std::move(lost.back());
        lost.pop_back();
        if (!seen.insert(step).second) continue;
        for (const Change& change : step->changes) {
            std::vector<StepPtr>& undone = tracks_[change.path].undone;
            const auto found = std::find(undone.begin(), undone.end(), step);
            if (found == undone.end()) continue;
            lost.insert(lost.end(), undone.begin(), found);
            undone.erase(undone.begin(), std::next(found));
        }
    }
}

StepPtr History::next(const std::string& path, Direction direction) const {
    const auto track = tracks_.find(path);
    if (track == tracks_.end()) return nullptr;
    const auto& stack = direction == Direction::undo ? track->second.done : track->second.undone;
    return stack.empty() ? nullptr : stack.back();
}

std::string History::obstacle(const StepPtr& step, Direction direction) const {
    for (const Change& change : step->changes) {
        if (next(change.path, direction) != step) return change.path;
    }
    return {};
}

void History::move(const StepPtr& step, Direction direction) {
    for (const Change& change : step->changes) {
        Track& track = tracks_.at(change.path);
        (direction == Direction::undo ? track.undone : track.done).push_back(step);
        (direction == Direction::undo ? track.done : track.undone).pop_back();
    }
}

}  // namespace tile2d::editor
