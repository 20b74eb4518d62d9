#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "model/workspace/content.hpp"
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
    /// `again` repeats the save.
    bool tell(const SaveReport& report, const std::function<void()>& again);
    void ask_for_folder();
    void ask_about(const std::vector<Conflict>& found);

    Editor& editor_;
    /// Conflicts that were asked about. A save asks again.
    std::map<std::string, ContentPtr> asked_;
    bool asked_for_folder_ = false;
};

}  // namespace tile2d::editor
