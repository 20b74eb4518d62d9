#include "remapped_keys.hpp"

#include <GLFW/glfw3.h>

#ifdef TILE2D_X11
#include <X11/XKBlib.h>
#include <X11/keysym.h>
#endif

int tile2d::remapped_key(int code, [[maybe_unused]] int scancode) {
#ifdef TILE2D_X11
    if (code != GLFW_KEY_CAPS_LOCK && code != GLFW_KEY_ESCAPE) return code;
    // A connection of its own, since the GLFW that is built for Wayland has none to lend.
    ::Display* display = XOpenDisplay(nullptr);
    if (display == nullptr) return code;
    const KeySym meaning = XkbKeycodeToKeysym(display, static_cast<KeyCode>(scancode), 0, 0);
    XCloseDisplay(display);
    if (meaning == XK_Escape) return GLFW_KEY_ESCAPE;
    return meaning == XK_BackSpace ? GLFW_KEY_BACKSPACE : GLFW_KEY_CAPS_LOCK;
#else
    return code;
#endif
}
