#pragma once

#include <tile2d/window/input.hpp>
#include <vector>

struct GLFWwindow;

namespace tile2d {

/// What GLFW's callbacks have reported.
struct CollectedEvents {
    std::vector<InputEvent> events;
    bool damaged = true;
};

/// Sets the callbacks of `window`, which `target` must outlive.
void collect_events(GLFWwindow* window, CollectedEvents& target);

}  // namespace tile2d
