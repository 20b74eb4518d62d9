#include "ui/shell/input_feed.hpp"

#include <algorithm>
#include <cfloat>
#include <utility>

#include "ui/imgui_compat.hpp"

namespace tile2d::editor {
namespace {

bool is_repeat(const InputEvent& event) {
    return event.kind == InputEvent::Kind::key && event.key.press == Press::repeat;
}

}  // namespace

void InputFeed::add(std::vector<InputEvent> events) {
    for (InputEvent& event : events) {
        // Repeats that pile up behind slow frames would go on after the key is let go.
        if (is_repeat(event) && std::any_of(queue_.begin(), queue_.end(), is_repeat)) continue;
        queue_.push_back(std::move(event));
    }
}

FrameInput InputFeed::feed() {
    FrameInput input;
    switched_ = typed_ = false;
    if (held_frames_ > 0) {
        --held_frames_;
        return input;
    }
    while (!queue_.empty() && !must_wait(queue_.front(), input)) {
        apply(queue_.front(), input);
        queue_.pop_front();
        input.any = true;
    }
    return input;
}

bool InputFeed::must_wait(const InputEvent& event, const FrameInput& input) const {
    switch (event.kind) {
        case InputEvent::Kind::text:
            // A character belongs to the frame of the key that typed it.
            return switched_ && !input.key;
        case InputEvent::Kind::key:
        case InputEvent::Kind::mouse_button:
        case InputEvent::Kind::wheel:
            return switched_ || typed_ || input.pointer_moved;
        default:
            return switched_;
    }
}

void InputFeed::apply(InputEvent& event, FrameInput& input) {
    switch (event.kind) {
        case InputEvent::Kind::key:
            apply_key(event.key);
            if (event.key.press != Press::up) input.key = event.key;
            break;
        case InputEvent::Kind::text:
            ImGui::GetIO().AddInputCharacter(event.character);
            typed_ = true;
            break;
        case InputEvent::Kind::mouse_move:
            compat::feed_mouse_position({event.x, event.y});
            input.pointer_moved = true;
            break;
        case InputEvent::Kind::mouse_leave:
            // A drag goes on outside the window.
            if (held_buttons_ == std::array<bool, 3>{}) compat::feed_mouse_position({-FLT_MAX, -FLT_MAX});
            break;
        case InputEvent::Kind::mouse_button:
            held_buttons_[static_cast<std::size_t>(event.button)] = event.key.press != Press::up;
            compat::feed_modifiers(event.key.modifiers);
            compat::feed_mouse_button(event.button, event.key.press != Press::up);
            releases_ += event.key.press == Press::up ? 1 : 0;
            switched_ = true;
            break;
        case InputEvent::Kind::wheel:
            compat::feed_wheel({event.x, event.y});
            break;
        case InputEvent::Kind::drop:
            input.dropped = std::move(event.paths);
            switched_ = true;
            break;
        case InputEvent::Kind::focus_lost:
            compat::feed_modifiers({});
            break;
        case InputEvent::Kind::close:
            input.close = true;
            break;
    }
}

void InputFeed::apply_key(const KeyEvent& event) {
    Key& held = held_keys_[static_cast<std::size_t>(event.place)];
    const bool down = event.press != Press::up;
    if (held != Key::none && (!down || held != event.key)) compat::feed_key(held, false);
    held = down ? event.key : Key::none;
    if (down) compat::feed_key(held, true);
    compat::feed_modifiers(event.modifiers);
    releases_ += down ? 0 : 1;
    switched_ = true;
}

bool InputFeed::key_held(Key key) const {
    return std::find(held_keys_.begin(), held_keys_.end(), key) != held_keys_.end();
}

bool InputFeed::anything_held() const {
    return held_buttons_ != std::array<bool, 3>{} || std::any_of(held_keys_.begin(), held_keys_.end(), [](Key key) {
               return key != Key::none && key < Key::shift;
           });
}

}  // namespace tile2d::editor
