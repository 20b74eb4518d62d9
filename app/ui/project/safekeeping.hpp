#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "model/workspace/saving.hpp"

namespace tile2d::editor {

class Editor;
struct Conflict;

/// Saving, and every question that stands between a designer and the loss of work.
class Safekeeping {
public:
    explicit Safekeeping(Editor& editor) : editor_(editor) {}

    void save_focused();
    /// False when something stays unsaved.
    bool save_everything();
    void reload_focused();
    void guard_leaving(const std::function<void()>& leave);
    void offer_left_work();
    /// Once a frame.
    void ask_about_conflicts();

private:
    bool tell(const SaveReport& report);
    void ask_about(const std::vector<Conflict>& found);

    Editor& editor_;
    /// Conflicts that were asked about. A save asks again.
    std::set<std::string> asked_;
};

}  // namespace tile2d::editor
