#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/commands/command_table.hpp"
#include "ui/shell/app_state.hpp"
#include "ui/shell/command_palette.hpp"
#include "ui/shell/dock_view.hpp"
#include "ui/shell/editor.hpp"
#include "ui/shell/prompts.hpp"

namespace tile2d::editor {

class Welcome;

/// Starts the notice that an exception from a command becomes.
inline constexpr std::string_view unexpected_failure = "That did not work";

/// The editor with one project open, or with none and the welcome screen.
class EditorFrame final : public Editor {
public:
    EditorFrame(AppState& state, Launch launch);
    EditorFrame(const EditorFrame&) = delete;
    EditorFrame& operator=(const EditorFrame&) = delete;
    ~EditorFrame() override;

    /// Between ImGui::NewFrame() and ImGui::Render(). Returns whether it did something that more frames must show.
    bool draw(const FrameInput& input);

    bool has_project() const { return !launch_.project.empty(); }
    AppState& app_state() { return state_; }
    DockView& dock() { return dock_; }
    CommandPalette& palette() { return palette_; }
    const CommandTable& commands() const { return commands_; }
    KeyScope key_scope() const { return {dock_.focused(), dock_.main_panel()}; }
    const std::string& title() const { return title_; }
    /// Runs `action` once this frame's panels are drawn.
    void defer(Action action);
    /// Runs `leave` if the leave guard agrees.
    void try_to_leave(Action leave);
    /// Returns whether a feature took the file.
    bool open_file(const std::filesystem::path& file);

    const Launch& launch() const override { return launch_; }
    Settings& settings() override { return state_.settings; }
    std::filesystem::path state_folder() const override { return state_.folders.state; }
    Host& host() override { return state_.host; }
    std::uint32_t upload_texture(std::uint32_t texture, const Framebuffer& pixels) override {
        return host().upload_texture(texture, pixels);
    }
    void release_texture(std::uint32_t texture) override { host().release_texture(texture); }

    void add_command(Command command) override { commands_.add(std::move(command)); }
    void add_status(StatusItem item) override;
    void on_frame(Action update) override { updates_.push_back(std::move(update)); }
    void on_open_file(std::function<bool(const std::filesystem::path&)> open) override {
        openers_.push_back(std::move(open));
    }
    void set_leave_guard(std::function<void(Action leave)> guard) override { leave_guard_ = std::move(guard); }

    void run(std::string_view command) override;
    const Command* find_command(std::string_view id) const override { return commands_.find(id); }
    void show_panel(std::string_view id) override { bring_up(std::string(id), true); }
    void reveal_panel(std::string_view id) override { bring_up(std::string(id), false); }
    bool panel_visible(std::string_view id) const override { return dock_.visible(id); }
    bool panel_focused(std::string_view id) const override { return dock_.focused() == id; }
    std::string main_panel() const override { return dock_.main_panel(); }
    bool key_held(Key key) const override;
    bool key_pressed(Key key) const override { return pressed_ == key; }

    void ask(Prompt prompt) override;
    void choose_file(FileRequest request) override;
    void notify(Tone tone, std::string text, Choice action = {}) override;
    void set_title(std::string_view project, std::string_view document, bool unsaved) override;
    std::string clipboard() override { return state_.host.clipboard(); }
    void set_clipboard(const std::string& text) override { state_.host.set_clipboard(text); }

    Action waker() override;
    void redraw_in(std::chrono::milliseconds delay) override { state_.redraw_in(delay); }
    bool may_start_programs() const override { return state_.host.confinement().empty(); }

private:
    void own(std::shared_ptr<void> value) override { owned_.push_back(std::move(value)); }
    void list_panel(Panel& panel) override { dock_.add(panel); }

    void add_features();
    void bring_up(const std::string& id, bool take_focus);
    void take_key(const KeyEvent& event);
    void draw_window();
    void attempt(const Action& action);

    AppState& state_;
    Launch launch_;
    std::vector<std::shared_ptr<void>> owned_;
    CommandTable commands_;
    DockView dock_;
    Prompts prompts_;
    CommandPalette palette_;
    /// Null while a project is open.
    Welcome* welcome_ = nullptr;
    std::vector<StatusItem> status_;
    std::vector<Action> updates_;
    std::vector<std::function<bool(const std::filesystem::path&)>> openers_;
    std::function<void(Action)> leave_guard_;
    std::vector<Action> deferred_;
    std::string title_ = "tile2d";
    Key pressed_ = Key::none;
    bool changed_ = false;
    bool leave_asked_ = false;
};

}  // namespace tile2d::editor
