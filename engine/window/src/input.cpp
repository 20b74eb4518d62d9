#include <tile2d/window/input.hpp>

namespace tile2d {

void InputState::update(const std::vector<InputEvent>& events) {
    for (Switch& key : keys_) key.pressed = false;
    for (Switch& button : buttons_) button.pressed = false;
    wheel_ = 0;

    const auto apply = [](Switch& target, Press press) {
        target.held = press != Press::up;
        target.pressed = target.pressed || press == Press::down;
    };
    for (const InputEvent& event : events) {
        switch (event.kind) {
            case InputEvent::Kind::key:
                apply(keys_[static_cast<std::size_t>(event.key.place)], event.key.press);
                break;
            case InputEvent::Kind::mouse_button:
                apply(buttons_[static_cast<std::size_t>(event.button)], event.key.press);
                break;
            case InputEvent::Kind::mouse_move:
                mouse_x_ = event.x;
                mouse_y_ = event.y;
                break;
            case InputEvent::Kind::wheel:
                wheel_ += event.y;
                break;
            case InputEvent::Kind::close:
                close_requested_ = true;
                break;
            default:
                break;
        }
    }
}

}  // namespace tile2d
