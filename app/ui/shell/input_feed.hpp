#pragma once

#include <array>
#include <deque>
#include <filesystem>
#include <optional>
#include <tile2d/window/input.hpp>
#include <vector>

namespace tile2d::editor {

/// What one frame is to act on, beyond what ImGui was told.
struct FrameInput {
    std::optional<KeyEvent> key;
    std::vector<std::filesystem::path> dropped;
    bool close = false;
    bool pointer_moved = false;
    bool any = false;
};

/// Hands events to ImGui no faster than frames can see them, so that a quick click or key is never lost and never
/// overtakes the movement before it.
class InputFeed {
public:
    void add(std::vector<InputEvent> events);
    /// Call it before ImGui::NewFrame().
    FrameInput feed();
    /// Keeps events back for some frames, while a window that is to get them opens.
    void hold(int frames) { held_frames_ = frames; }

    bool pending() const { return !queue_.empty(); }
    bool key_held(Key key) const;
    /// A mouse button, or a key other than a modifier.
    bool anything_held() const;
    /// How many keys and buttons were let go so far.
    int releases() const { return releases_; }

private:
    void apply(InputEvent& event, FrameInput& input);
    void apply_key(const KeyEvent& event);
    bool must_wait(const InputEvent& event, const FrameInput& input) const;

    std::deque<InputEvent> queue_;
    /// By place, the key that it stood for when it went down.
    std::array<Key, key_count> held_keys_{};
    std::array<bool, 3> held_buttons_{};
    int held_frames_ = 0;
    int releases_ = 0;
    bool switched_ = false;
    bool typed_ = false;
};

}  // namespace tile2d::editor
