#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <tile2d/window/input.hpp>
#include <utility>

#include "model/commands/command.hpp"
#include "model/launch.hpp"
#include "model/session.hpp"
#include "ui/shell/panel.hpp"
#include "ui/shell/prompt.hpp"
#include "ui/style/tone.hpp"
#include "ui/widgets/owners.hpp"

namespace tile2d::editor {

class Host;
class Settings;

struct StatusItem {
    /// Items stand in rising order. From 100 up they are at the right end of the bar.
    int order = 50;
    /// Draws one line of widgets, or nothing.
    std::function<void()> draw;
};

/// What the editor's frame offers to features. It lives as long as one project is open: opening another project
/// destroys it with all that was added to it, last first, and adds the features again.
class Editor : public CommandRunner, public Textures {
public:
    using Action = std::function<void()>;

    Session session;
    Workspace& workspace() const { return *session.workspace; }
    Jobs& jobs() const { return *session.jobs; }
    Preview& preview() const { return *session.preview; }

    /// The project's folder, absolute, and the file to show first.
    virtual const Launch& launch() const = 0;
    virtual Settings& settings() = 0;
    /// The user's folder for what outlives a run but is not a setting, such as recovery files. It may not exist yet.
    virtual std::filesystem::path state_folder() const = 0;
    virtual Host& host() = 0;

    // Adding a feature.

    /// Makes a T that lives as long as the editor.
    template <class T, class... Arguments>
    T& keep(Arguments&&... arguments) {
        auto value = std::make_shared<T>(std::forward<Arguments>(arguments)...);
        own(value);
        return *value;
    }
    template <class T, class... Arguments>
    T& add_panel(Arguments&&... arguments) {
        T& panel = keep<T>(std::forward<Arguments>(arguments)...);
        list_panel(panel);
        return panel;
    }
    virtual void add_command(Command command) = 0;
    virtual void add_status(StatusItem item) = 0;
    /// Runs at the start of each frame, before commands and panels. An idle editor draws no frames.
    virtual void on_frame(Action update) = 0;
    /// Is offered each file that is dropped on the window or opened, and returns whether it took it.
    virtual void on_open_file(std::function<bool(const std::filesystem::path&)> open) = 0;
    /// Runs before quitting or opening another project. It calls `leave`, now or after a prompt, or never.
    virtual void set_leave_guard(std::function<void(Action leave)> guard) = 0;

    // Panels and keys.

    /// Opens the panel if it is closed, brings its tab to the front and gives it the focus.
    virtual void show_panel(std::string_view id) = 0;
    /// As show_panel(), but the focus stays where it is.
    virtual void reveal_panel(std::string_view id) = 0;
    virtual bool panel_visible(std::string_view id) const = 0;
    virtual bool panel_focused(std::string_view id) const = 0;
    /// The main panel in sight that was used last; empty when there is none.
    virtual std::string main_panel() const = 0;
    /// False while the user types in a field. ImGui's own key functions differ between versions, so use these.
    virtual bool key_held(Key key) const = 0;
    /// Went down in this frame, whether or not a command took it.
    virtual bool key_pressed(Key key) const = 0;

    // Talking to the user.

    virtual void ask(Prompt prompt) = 0;
    virtual void choose_file(FileRequest request) = 0;
    /// A notice in the corner. One with Tone::error stays until it is dismissed. `action` gives it a button.
    virtual void notify(Tone tone, std::string text, Choice action = {}) = 0;
    /// For the window's title. Cheap enough for every frame.
    virtual void set_title(std::string_view project, std::string_view document, bool unsaved) = 0;
    virtual std::string clipboard() = 0;
    virtual void set_clipboard(const std::string& text) = 0;

    // Frames.

    /// A function that any thread may call to get a frame drawn. It may outlive the editor, though not the window.
    virtual Action waker() = 0;
    /// Asks for one frame, no later than this.
    virtual void redraw_in(std::chrono::milliseconds delay) = 0;
    /// False when a test drives the editor with random input: no other program may be started then.
    virtual bool may_start_programs() const = 0;

private:
    virtual void own(std::shared_ptr<void> value) = 0;
    virtual void list_panel(Panel& panel) = 0;
};

}  // namespace tile2d::editor
