#include <GLFW/glfw3.h>
#include <glad/gl.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <tile2d/window/texture.hpp>
#include <tile2d/window/window.hpp>
#include <utility>

#include "event_collector.hpp"

namespace tile2d {
namespace {

[[noreturn]] void fail_with_glfw_error(const std::string& what) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    throw WindowError(cause != nullptr ? what + " (" + cause + ")" : what);
}

/// Ending GLFW also destroys its windows and cursors.
struct GlfwLibrary {
    GlfwLibrary() {
        if (glfwInit() == GLFW_FALSE) fail_with_glfw_error("there is no display");
    }
    GlfwLibrary(const GlfwLibrary&) = delete;
    GlfwLibrary& operator=(const GlfwLibrary&) = delete;
    ~GlfwLibrary() { glfwTerminate(); }
};

void shrink_to_monitor(GLFWwindow* window) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (monitor == nullptr) return;
    Rect room;
    Size size;
    glfwGetMonitorWorkarea(monitor, &room.x, &room.y, &room.width, &room.height);
    glfwGetWindowSize(window, &size.width, &size.height);
    if (room.width <= 0 || room.height <= 0) return;
#ifdef _WIN32
    // Other desktops keep a new window and its frame on the screen by themselves.
    Point near_edges;
    Point far_edges;
    glfwGetWindowFrameSize(window, &near_edges.x, &near_edges.y, &far_edges.x, &far_edges.y);
    room.width -= near_edges.x + far_edges.x;
    room.height -= near_edges.y + far_edges.y;
    glfwSetWindowPos(window, room.x + near_edges.x + std::max(0, room.width - size.width) / 2,
                     room.y + near_edges.y + std::max(0, room.height - size.height) / 2);
#endif
    glfwSetWindowSize(window, std::min(size.width, room.width), std::min(size.height, room.height));
}

GLFWwindow* create_window(const WindowOptions& options) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, options.application.c_str());
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, options.application.c_str());
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, options.application.c_str());
#endif
    // GLFW scales the size only where the system does not: Wayland and macOS count in scaled units already.
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    const Size size = options.size;
    GLFWwindow* window = glfwCreateWindow(size.width, size.height, options.title.c_str(), nullptr, nullptr);
    if (window == nullptr) fail_with_glfw_error("the display does not offer OpenGL 3.3");
    glfwSetWindowSizeLimits(window, options.min_size.width, options.min_size.height, GLFW_DONT_CARE, GLFW_DONT_CARE);
    shrink_to_monitor(window);
    glfwShowWindow(window);
    glfwMakeContextCurrent(window);
    if (gladLoadGL(glfwGetProcAddress) == 0) throw WindowError("the functions of OpenGL 3.3 could not be loaded");
    glfwSwapInterval(1);
    return window;
}

int glfw_cursor_shape(Cursor cursor) {
    switch (cursor) {
        case Cursor::text:
            return GLFW_IBEAM_CURSOR;
        case Cursor::hand:
            return GLFW_HAND_CURSOR;
        case Cursor::resize_horizontal:
            return GLFW_HRESIZE_CURSOR;
        case Cursor::resize_vertical:
            return GLFW_VRESIZE_CURSOR;
        case Cursor::crosshair:
            return GLFW_CROSSHAIR_CURSOR;
        default:
            return GLFW_ARROW_CURSOR;
    }
}

}  // namespace

struct Window::State {
    CollectedEvents collected;
    GlfwLibrary library;
    GLFWwindow* window = nullptr;
    std::map<Cursor, GLFWcursor*> cursors;
    Cursor cursor = Cursor::arrow;

    std::optional<Texture> frame_texture;
    GLuint frame_source = 0;
    Point frame_corner;
    int frame_scale = 1;
};

Window::Window(const WindowOptions& options) : state_(std::make_unique<State>()) {
    state_->window = create_window(options);
    collect_events(state_->window, state_->collected);
}

Window::~Window() = default;

std::vector<InputEvent> Window::poll() {
    glfwPollEvents();
    return std::exchange(state_->collected.events, {});
}

std::vector<InputEvent> Window::wait(std::optional<std::chrono::milliseconds> timeout) {
    if (timeout && timeout->count() <= 0) return poll();
    if (timeout) {
        glfwWaitEventsTimeout(std::chrono::duration<double>(*timeout).count());
    } else {
        glfwWaitEvents();
    }
    return std::exchange(state_->collected.events, {});
}

void Window::wake() { glfwPostEmptyEvent(); }

bool Window::take_damage() { return std::exchange(state_->collected.damaged, false); }

Size Window::size() const {
    Size size;
    glfwGetFramebufferSize(state_->window, &size.width, &size.height);
    return size;
}

float Window::content_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(state_->window, &scale, nullptr);
    return scale;
}

bool Window::focused() const { return glfwGetWindowAttrib(state_->window, GLFW_FOCUSED) == GLFW_TRUE; }

void Window::present(const Framebuffer& frame) {
    State& state = *state_;
    if (!state.frame_texture) {
        state.frame_texture.emplace();
        glGenFramebuffers(1, &state.frame_source);
    }
    state.frame_texture->upload(frame);

    const Size room = size();
    const Size source = frame.size();
    const int scale =
        std::max(1, std::min(room.width / std::max(1, source.width), room.height / std::max(1, source.height)));
    const Point corner{(room.width - source.width * scale) / 2, (room.height - source.height * scale) / 2};
    state.frame_scale = scale;
    state.frame_corner = corner;

    clear();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, state.frame_source);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, state.frame_texture->id(), 0);
    // OpenGL's rows run upwards.
    const int top = room.height - corner.y;
    glBlitFramebuffer(0, 0, source.width, source.height, corner.x, top, corner.x + source.width * scale,
                      top - source.height * scale, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    swap();
}

Point Window::frame_pixel(float x, float y) const {
    const auto pixel = [this](float position, int corner) {
        return static_cast<int>(
            std::floor((position - static_cast<float>(corner)) / static_cast<float>(state_->frame_scale)));
    };
    return {pixel(x, state_->frame_corner.x), pixel(y, state_->frame_corner.y)};
}

void Window::clear(Color color) {
    const Size room = size();
    glViewport(0, 0, room.width, room.height);
    const auto part = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    glClearColor(part(color.r), part(color.g), part(color.b), 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Window::swap() { glfwSwapBuffers(state_->window); }

void Window::set_title(const std::string& title) { glfwSetWindowTitle(state_->window, title.c_str()); }

void Window::set_icon(const Framebuffer& icon) {
    // GLFW only reads the pixels.
    auto* pixels = reinterpret_cast<unsigned char*>(const_cast<Color*>(icon.cells().data()));
    const GLFWimage image{icon.size().width, icon.size().height, pixels};
    glfwSetWindowIcon(state_->window, 1, &image);
}

void Window::set_cursor(Cursor cursor) {
    if (cursor == std::exchange(state_->cursor, cursor)) return;
    glfwSetInputMode(state_->window, GLFW_CURSOR, cursor == Cursor::hidden ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL);
    GLFWcursor*& shape = state_->cursors[cursor];
    if (shape == nullptr) shape = glfwCreateStandardCursor(glfw_cursor_shape(cursor));
    glfwSetCursor(state_->window, shape);
}

std::string Window::clipboard() const {
    const char* text = glfwGetClipboardString(state_->window);
    return text != nullptr ? text : "";
}

void Window::set_clipboard(const std::string& text) { glfwSetClipboardString(state_->window, text.c_str()); }

}  // namespace tile2d
