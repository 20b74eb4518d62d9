#pragma once

namespace tile2d {

/// GLFW's code for what the user has made of Caps Lock or Escape; any other code as it is. GLFW names these keys by
/// their place, which under X11 leaves out options such as `caps:swapescape`.
int remapped_key(int code, int scancode);

}  // namespace tile2d
