#pragma once

#include <string_view>

#include "ui/lab/lab.hpp"

namespace tile2d::editor {

/// Fills the panel with the reason and returns true when the previewed depth gives no floor.
bool show_if_no_floor(Lab& lab);

/// A line with `text` over a progress bar. While the answer is not current it says so instead. Tests read it as
/// `landmark_name`.
void study_status(std::string_view landmark_name, const StudyState& state, std::string_view text);

/// While this lives, all that is drawn is faded if it has been out of date for more than a moment: an answer that is
/// replaced at once should not flicker.
class StaleFade {
public:
    /// The panel keeps `stale_since` from frame to frame. Starting at 0, it fades at once what it shows first.
    StaleFade(Editor& editor, bool current, double& stale_since);
    StaleFade(const StaleFade&) = delete;
    StaleFade& operator=(const StaleFade&) = delete;
    ~StaleFade();
};

}  // namespace tile2d::editor
