#pragma once

#include <imgui.h>

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/shell/prompt.hpp"
#include "ui/style/tone.hpp"

namespace tile2d::editor {

/// The notices in the corner of the window.
class Notices {
public:
    /// One with the same text is replaced.
    void add(Tone tone, std::string text, Choice action = {});
    void clear() { notices_.clear(); }

    /// Stacks them upwards from `corner`. Returns the action whose button was pressed, if any.
    std::function<void()> draw(ImVec2 corner, std::chrono::milliseconds now);
    std::optional<std::chrono::milliseconds> next_expiry() const;

private:
    struct Entry {
        int id = 0;
        Tone tone = Tone::text;
        std::string text;
        Choice action;
        std::optional<std::chrono::milliseconds> expiry;
        bool dismissed = false;
    };

    static bool draw_content(Entry& notice);

    std::vector<Entry> notices_;
    int next_id_ = 0;
};

}  // namespace tile2d::editor
