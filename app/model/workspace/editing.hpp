#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/workspace/documents.hpp"
#include "model/workspace/history.hpp"
#include "model/workspace/workspace.hpp"

namespace tile2d::editor {

/// Change::rename by path.
using Renames = std::map<std::string, std::string>;

/// Changes documents in gestures and undo steps.
class Editing {
public:
    explicit Editing(Documents& documents) : documents_(documents) {}

    /// One step, or a part of the open gesture. False when it changed nothing.
    bool apply(const Contents& contents, const Edit& edit);
    /// One step, in which some paths are names of one document.
    void apply(const Contents& contents, std::string label, Renames renames);
    /// The version that the open gesture started from, else the edited one.
    const Version& base(const std::string& path, const Edit& edit) const;

    void begin(std::string label, std::uint32_t field = 0);
    void commit();
    void cancel();
    bool in_gesture() const { return gesture_.has_value(); }
    std::uint32_t gesture_field() const { return gesture_ ? gesture_->field : 0; }
    /// A gesture of the mouse, which keeps a state of its own and so cannot be interrupted.
    bool in_drag() const { return gesture_ && gesture_->field == 0; }

    const History& history() const { return history_; }
    std::string label(const std::string& path, Direction direction) const;
    /// Undoes or redoes a step that has no obstacle.
    void take(const StepPtr& step, Direction direction);

    /// Undoes the last step of a file, which changed no other, and leaves no trace of it.
    void retract(const std::string& path);

    /// `path` and the files that unsaved steps tie to it. Saving only some of them would leave the project broken.
    std::set<std::string> tied_to(const std::string& path) const;
    /// `path` and the other names that the document has had since it was last saved.
    std::set<std::string> names_of(const std::string& path) const;
    /// For a file that is on disk as it is here.
    void untie(const std::string& path) { ties_.erase(path); }

private:
    struct Gesture {
        std::string label;
        std::uint32_t field = 0;
        std::map<std::string, Version> before;
        Renames renames;
    };

    bool joins(const Edit& edit) const { return in_drag() || (gesture_ && gesture_->field == edit.field); }
    void tie(const StepPtr& step);
    std::set<std::string> follow_ties(const std::string& path, bool renames_only) const;

    Documents& documents_;
    History history_;
    std::optional<Gesture> gesture_;
    std::map<std::string, std::set<StepPtr>> ties_;
};

}  // namespace tile2d::editor
