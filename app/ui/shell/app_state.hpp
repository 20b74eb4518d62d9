#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <optional>

#include "model/dock/layout_set.hpp"
#include "model/launch.hpp"
#include "model/settings/settings.hpp"
#include "ui/shell/host.hpp"
#include "ui/shell/input_feed.hpp"
#include "ui/shell/notices.hpp"

namespace tile2d::editor {

/// What stays while projects are opened and closed.
struct AppState {
    explicit AppState(Host& system);

    /// Writes the settings and the layouts if they changed. A failure becomes a notice, once.
    void save();
    void redraw_in(std::chrono::milliseconds delay);

    bool dark() const;
    void set_dark(bool dark);
    /// In percent; nothing when the monitor decides.
    std::optional<int> chosen_scale() const;
    void choose_scale(std::optional<int> percent);
    float scale() const;

    Host& host;
    UserFolders folders;
    Settings settings;
    LayoutSet layouts;
    Notices notices;
    InputFeed input;

    /// Takes the place of the open project after this frame.
    std::optional<Launch> next_launch;
    bool quit = false;
    std::optional<std::chrono::milliseconds> next_frame;
    /// Set by any thread.
    std::shared_ptr<std::atomic<bool>> woken = std::make_shared<std::atomic<bool>>(false);

private:
    LayoutSet saved_layouts_;
    bool save_failed_ = false;
};

inline constexpr int least_scale = 100;
inline constexpr int greatest_scale = 200;
inline constexpr int scale_step = 25;

}  // namespace tile2d::editor
