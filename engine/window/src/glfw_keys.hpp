#pragma once

#include <tile2d/window/input.hpp>

namespace tile2d {

Press press_from_glfw(int action);
Modifiers modifiers_from_glfw(int bits);
/// Takes the arguments of GLFW's key callback, and asks GLFW what the key is called on the current layout.
KeyEvent key_from_glfw(int code, int scancode, int action, int modifier_bits);

}  // namespace tile2d
