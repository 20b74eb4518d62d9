#include "ui/shell/application.hpp"

#include <algorithm>
#include <utility>

#include "model/settings/recent_projects.hpp"
#include "ui/shell/editor_frame.hpp"

namespace tile2d::editor {
namespace {

using std::chrono::milliseconds;

/// ImGui shows a change one frame late, and a window that fits its content later still.
constexpr int frames_to_settle = 3;
constexpr milliseconds tooltip_delay{400};

}  // namespace

Application::Application(Host& host, const Launch& launch) : state_(host), last_frame_(host.now()) {
    compat::connect_input(*this);
    host.start_rendering();
    ui_.set_look(state_.dark(), state_.scale());
    open(launch);
}

Application::~Application() {
    editor_.reset();
    state_.save();
    state_.host.stop_rendering();
}

const char* Application::get() {
    clipboard_ = state_.host.clipboard();
    return clipboard_.c_str();
}

void Application::set(const char* text) { state_.host.set_clipboard(text); }

void Application::open(Launch launch) {
    editor_.reset();
    if (!launch.project.empty()) {
        std::error_code error;
        const std::filesystem::path resolved = std::filesystem::canonical(launch.project, error);
        if (!error) launch.project = resolved;
        remember_project(state_.settings, launch.project);
    }
    editor_ = std::make_unique<EditorFrame>(state_, std::move(launch));
    invalidate();
}

void Application::invalidate() { frames_owed_ = frames_to_settle; }

std::optional<milliseconds> Application::time_to_frame() const {
    if (!settled() || state_.input.anything_held() || state_.woken->load()) return milliseconds(0);
    std::optional<milliseconds> due = state_.next_frame;
    if (const auto expiry = state_.notices.next_expiry()) due = std::min(*expiry, due.value_or(*expiry));
    if (!due) return std::nullopt;
    return std::max(*due - state_.host.now(), milliseconds(0));
}

void Application::begin_frame(milliseconds now) {
    ImGuiIO& io = ImGui::GetIO();
    const Size size = state_.host.size();
    io.DisplaySize = {static_cast<float>(std::max(size.width, 1)), static_cast<float>(std::max(size.height, 1))};
    // After a sleep, a second is enough to tell two clicks from a double one.
    io.DeltaTime = std::clamp(std::chrono::duration<float>(now - last_frame_).count(), 0.001F, 1.0F);
    last_frame_ = now;

    ui_.landmarks.clear();
    ui_.set_look(state_.dark(), state_.scale());
    state_.host.begin_frame(ui_.fonts.update(ui_.scale));
    ImGui::NewFrame();
}

void Application::time_tooltips(const FrameInput& input, milliseconds now) {
    const bool following = std::exchange(ui_.tooltip_shown, false);
    if (state_.input.anything_held() || (input.pointer_moved && !following)) tooltips_from_ = now + tooltip_delay;
    const bool due = now >= tooltips_from_;
    if (!due) state_.redraw_in(tooltips_from_ - now);
    if (due && !ui_.tooltips_due) frames_owed_ = std::max(frames_owed_, 1);
    ui_.tooltips_due = due;
}

void Application::draw_frame() {
    const milliseconds now = state_.host.now();
    frames_owed_ = std::max(frames_owed_ - 1, 0);
    if (state_.next_frame && *state_.next_frame <= now) state_.next_frame.reset();
    // What a thread has handed over may take a second frame to show.
    if (state_.woken->exchange(false)) state_.redraw_in({});

    const FrameInput input = state_.input.feed();
    time_tooltips(input, now);
    begin_frame(now);
    if (editor_->draw(input) || input.any) invalidate();
    ImGui::Render();

    if (ui_.fonts.find_missing(*ImGui::GetDrawData())) {
        invalidate();
    } else {
        state_.host.show(*ImGui::GetDrawData());
    }
    if (title_ != editor_->title()) state_.host.set_title(title_ = editor_->title());
    if (state_.next_launch) open(*std::exchange(state_.next_launch, std::nullopt));
    if (!state_.input.anything_held()) state_.save();
}

}  // namespace tile2d::editor
