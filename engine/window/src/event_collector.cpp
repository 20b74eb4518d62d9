#include "event_collector.hpp"

#include <GLFW/glfw3.h>

#include <tile2d/core/files.hpp>

#include "glfw_keys.hpp"

namespace tile2d {
namespace {

using Kind = InputEvent::Kind;

CollectedEvents& collected(GLFWwindow* window) {
    return *static_cast<CollectedEvents*>(glfwGetWindowUserPointer(window));
}

void on_key(GLFWwindow* window, int code, int scancode, int action, int modifiers) {
    collected(window).events.push_back({.kind = Kind::key, .key = key_from_glfw(code, scancode, action, modifiers)});
}

void on_character(GLFWwindow* window, unsigned character) {
    std::vector<InputEvent>& events = collected(window).events;
    // Many layouts type brackets with AltGr and a digit, which only the character that follows the key reveals.
    if ((character == '[' || character == ']') && !events.empty() && events.back().kind == Kind::key) {
        events.back().key.key = character == '[' ? Key::left_bracket : Key::right_bracket;
        events.back().key.modifiers = {};
    }
    events.push_back({.kind = Kind::text, .character = character});
}

void on_mouse_move(GLFWwindow* window, double x, double y) {
    int width = 0;
    int pixel_width = 0;
    glfwGetWindowSize(window, &width, nullptr);
    glfwGetFramebufferSize(window, &pixel_width, nullptr);
    const double density = width > 0 ? static_cast<double>(pixel_width) / width : 1;
    collected(window).events.push_back(
        {.kind = Kind::mouse_move, .x = static_cast<float>(x * density), .y = static_cast<float>(y * density)});
}

void on_mouse_enter(GLFWwindow* window, int entered) {
    if (entered == GLFW_FALSE) {
        collected(window).events.push_back({.kind = Kind::mouse_leave});
        return;
    }
    double x = 0;
    double y = 0;
    glfwGetCursorPos(window, &x, &y);
    on_mouse_move(window, x, y);
}

void on_mouse_button(GLFWwindow* window, int button, int action, int modifiers) {
    if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
    collected(window).events.push_back(
        {.kind = Kind::mouse_button,
         .key = {.press = press_from_glfw(action), .modifiers = modifiers_from_glfw(modifiers)},
         .button = static_cast<MouseButton>(button)});
}

void on_wheel(GLFWwindow* window, double x, double y) {
    collected(window).events.push_back({.kind = Kind::wheel, .x = static_cast<float>(x), .y = static_cast<float>(y)});
}

void on_drop(GLFWwindow* window, int count, const char** paths) {
    InputEvent event{.kind = Kind::drop};
    for (int i = 0; i < count; ++i) event.paths.push_back(to_path(paths[i]));
    collected(window).events.push_back(std::move(event));
}

void on_focus(GLFWwindow* window, int focused) {
    if (focused == GLFW_FALSE) collected(window).events.push_back({.kind = Kind::focus_lost});
}

}  // namespace

void collect_events(GLFWwindow* window, CollectedEvents& target) {
    glfwSetWindowUserPointer(window, &target);
    glfwSetKeyCallback(window, on_key);
    glfwSetCharCallback(window, on_character);
    glfwSetCursorPosCallback(window, on_mouse_move);
    glfwSetCursorEnterCallback(window, on_mouse_enter);
    glfwSetMouseButtonCallback(window, on_mouse_button);
    glfwSetScrollCallback(window, on_wheel);
    glfwSetDropCallback(window, on_drop);
    glfwSetWindowFocusCallback(window, on_focus);
    glfwSetWindowCloseCallback(window, [](GLFWwindow* w) { collected(w).events.push_back({.kind = Kind::close}); });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* w) { collected(w).damaged = true; });
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow* w, int, int) { collected(w).damaged = true; });
    glfwSetWindowContentScaleCallback(window, [](GLFWwindow* w, float, float) { collected(w).damaged = true; });
}

}  // namespace tile2d
