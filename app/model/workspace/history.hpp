#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "model/workspace/kept_content.hpp"

namespace tile2d::editor {

struct Change {
    std::string path;
    KeptContent before;
    KeptContent after;
    /// The same in those changes of a step that are one document under several names; else empty.
    std::string rename;
};

struct Step {
    std::string label;
    /// Each file once, in the order of their paths.
    std::vector<Change> changes;
};

using StepPtr = std::shared_ptr<const Step>;

enum class Direction : bool { undo, redo };

/// An undo and a redo stack for each file. A step over several files stands in the stacks of all of them, and moves
/// in all of them at once.
class History {
public:
    /// A change for the next step, which shares what it can with the file's other steps.
    Change change(const std::string& path, const ContentPtr& before, const ContentPtr& after, std::string rename) const;
    /// Ends the redo stacks of the step's files.
    void record(const StepPtr& step);
    bool knows(const std::string& path) const { return tracks_.contains(path); }

    /// Null when the stack is empty.
    StepPtr next(const std::string& path, Direction direction) const;
    /// A file of `step` in which other steps come first; empty when there is none.
    std::string obstacle(const StepPtr& step, Direction direction) const;
    /// Puts a step that has no obstacle on the opposite stacks.
    void move(const StepPtr& step, Direction direction);
    void forget_redo(const std::string& path);

private:
    struct Track {
        std::vector<StepPtr> done;
        std::vector<StepPtr> undone;
    };

    std::map<std::string, Track> tracks_;
};

}  // namespace tile2d::editor
