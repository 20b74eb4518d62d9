#include "model/workspace/editing.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace tile2d::editor {

bool Editing::apply(const Contents& contents, const Edit& edit) {
    const bool whole_step = edit.field == 0 && !in_drag();
    if (!joins(edit)) begin(edit.label, edit.field);
    bool changed = false;
    for (const auto& [path, content] : contents) {
        if (same_content(content, documents_.content(path))) continue;
        const Document* document = documents_.find(path);
        gesture_->before.try_emplace(path, document ? document->edited : Version{});
        documents_.set_edited(path, content);
        changed = true;
    }
    if (whole_step) commit();
    return changed;
}

void Editing::apply(const Contents& contents, std::string label, Renames renames) {
    begin(label);
    gesture_->renames = std::move(renames);
    apply(contents, std::move(label));
    commit();
}

const Version& Editing::base(const std::string& path, const Edit& edit) const {
    if (joins(edit)) {
        if (const auto found = gesture_->before.find(path); found != gesture_->before.end()) return found->second;
    }
    return documents_.all().at(path).edited;
}

void Editing::begin(std::string label, std::uint32_t field) {
    commit();
    gesture_ = Gesture{std::move(label), field, {}, {}};
}

void Editing::commit() {
    if (!gesture_) return;
    Step step{std::move(gesture_->label), {}};
    for (const auto& [path, before] : gesture_->before) {
        const ContentPtr after = documents_.content(path);
        if (same_content(before.content, after)) continue;
        step.changes.push_back(history_.change(path, before.content, after, gesture_->renames[path]));
    }
    gesture_.reset();
    if (step.changes.empty()) return;
    const auto shared = std::make_shared<const Step>(std::move(step));
    history_.record(shared);
    tie(shared);
}

void Editing::cancel() {
    if (!gesture_) return;
    for (const auto& [path, before] : gesture_->before) documents_.set_edited(path, before.content);
    gesture_.reset();
}

std::string Editing::label(const std::string& path, Direction direction) const {
    if (gesture_ && gesture_->before.contains(path)) return direction == Direction::undo ? gesture_->label : "";
    const StepPtr step = history_.next(path, direction);
    return step ? step->label : "";
}

void Editing::take(const StepPtr& step, Direction direction) {
    for (const Change& change : step->changes) {
        documents_.set_edited(change.path, content_of(direction == Direction::undo ? change.before : change.after));
    }
    history_.move(step, direction);
    tie(step);
}

void Editing::retract(const std::string& path) {
    take(history_.next(path, Direction::undo), Direction::undo);
    history_.forget_redo(path);
}

// A step that is undone before it was saved, or redone after, ties nothing any more.
void Editing::tie(const StepPtr& step) {
    if (step->changes.size() < 2) return;
    for (const Change& change : step->changes) {
        std::set<StepPtr>& ties = ties_[change.path];
        if (ties.erase(step) == 0) ties.insert(step);
    }
}

std::set<std::string> Editing::tied_to(const std::string& path) const { return follow_ties(path, false); }

std::set<std::string> Editing::names_of(const std::string& path) const { return follow_ties(path, true); }

std::set<std::string> Editing::follow_ties(const std::string& path, bool renames_only) const {
    std::set<std::string> found{path};
    std::set<std::pair<StepPtr, std::string>> followed;
    for (std::vector<std::string> open{path}; !open.empty();) {
        const std::string from = std::move(open.back());
        open.pop_back();
        const auto ties = ties_.find(from);
        if (ties == ties_.end()) continue;
        for (const StepPtr& step : ties->second) {
            const std::string rename =
                renames_only ? std::ranges::lower_bound(step->changes, from, {}, &Change::path)->rename : "";
            if ((renames_only && rename.empty()) || !followed.emplace(step, rename).second) continue;
            for (const Change& change : step->changes) {
                if ((!renames_only || change.rename == rename) && found.insert(change.path).second)
                    open.push_back(change.path);
            }
        }
    }
    return found;
}

}  // namespace tile2d::editor
