#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <tile2d/core/geometry.hpp>
#include <tile2d/render/framebuffer.hpp>
#include <tile2d/window/input.hpp>
#include <vector>

namespace tile2d {

/// There is no display, or no OpenGL 3.3. what() says which in plain words.
class WindowError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct WindowOptions {
    std::string title;
    /// At 100% scale. The window shrinks to fit the monitor.
    Size size{1280, 720};
    Size min_size{320, 180};
    /// The name by which a desktop matches the window to its entry.
    std::string application;
};

enum class Cursor : std::uint8_t { arrow, text, hand, resize_horizontal, resize_vertical, crosshair, hidden };

/// A window with a current OpenGL 3.3 context. A program has one at a time, on its main thread.
class Window {
public:
    /// Throws WindowError.
    explicit Window(const WindowOptions& options);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// What happened since the last call, in order.
    std::vector<InputEvent> poll();
    /// As poll(), but sleeps until something happens, wake() is called or `timeout` has passed.
    std::vector<InputEvent> wait(std::optional<std::chrono::milliseconds> timeout);
    /// Ends a wait(). Any thread may call it.
    void wake();
    /// Whether the window was resized or uncovered since the last call.
    bool take_damage();

    /// In framebuffer pixels.
    Size size() const;
    /// The monitor's scale: 1 at 100%.
    float content_scale() const;
    /// Whether keys go to this window. A change ends a wait().
    bool focused() const;

    /// Shows `frame` in the middle of the window, enlarged by the largest whole number that fits.
    void present(const Framebuffer& frame);
    /// The pixel of the frame last presented that lies under a point of the window. It may be outside the frame.
    Point frame_pixel(float x, float y) const;

    /// For a program that draws with OpenGL itself: clear(), draw, swap().
    void clear(Color color = {});
    void swap();

    void set_title(const std::string& title);
    void set_icon(const Framebuffer& icon);
    void set_cursor(Cursor cursor);
    std::string clipboard() const;
    void set_clipboard(const std::string& text);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tile2d
