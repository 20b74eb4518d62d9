#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/imgui_compat.hpp"
#include "ui/shell/app_state.hpp"
#include "ui/style/ui_context.hpp"

namespace tile2d::editor {

class EditorFrame;

/// The whole editor over a host: it takes events, draws frames and says when it needs the next.
class Application : private compat::Clipboard {
public:
    Application(Host& host, const Launch& launch);
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;
    ~Application() override;

    void add_input(std::vector<InputEvent> events) { state_.input.add(std::move(events)); }
    /// For when the window was resized or uncovered.
    void invalidate();
    /// Zero when a frame is due, and nothing when none is needed until there is input or a wake.
    std::optional<std::chrono::milliseconds> time_to_frame() const;
    void draw_frame();
    bool finished() const { return state_.quit; }

    EditorFrame& editor() { return *editor_; }
    UiContext& ui() { return ui_; }
    const InputFeed& input() const { return state_.input; }
    /// Whether the last frames have dealt with all input and with what came of it.
    bool settled() const { return frames_owed_ == 0 && !state_.input.pending(); }

private:
    const char* get() override;
    void set(const char* text) override;

    void open(Launch launch);
    void begin_frame(std::chrono::milliseconds now);
    void time_tooltips(const FrameInput& input, std::chrono::milliseconds now);

    AppState state_;
    UiContext ui_;
    std::unique_ptr<EditorFrame> editor_;
    std::string clipboard_;
    std::string title_;
    int frames_owed_ = 0;
    std::chrono::milliseconds last_frame_{};
    std::chrono::milliseconds tooltips_from_{};
};

}  // namespace tile2d::editor
