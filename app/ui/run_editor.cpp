#include "ui/run_editor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <fstream>
#include <tile2d/core/files.hpp>
#include <tile2d/window/console.hpp>

#include "model/jobs/signals.hpp"
#include "ui/shell/application.hpp"
#include "ui/shell/landmark_report.hpp"
#include "ui/window_host.hpp"

namespace tile2d::editor {
namespace {

using std::chrono::milliseconds;

/// Not every driver waits for the monitor when a frame is shown.
constexpr milliseconds shortest_frame{8};

/// Renamed into place so that a test never reads half of it, but not flushed to disk, which is too slow for a frame.
void publish_landmarks(Application& application, const std::filesystem::path& file) {
    const std::filesystem::path fresh = std::filesystem::path(file) += ".new";
    std::ofstream(fresh, std::ios::binary) << landmark_report(application);
    std::error_code ignored;
    std::filesystem::rename(fresh, file, ignored);
}

/// Returns the number of the signal that ended it, or 0.
int run_until_quit(WindowHost& host, Application& application) {
    std::atomic<int> ended_by = 0;
    const EndSignals signals([&](int number) {
        ended_by = number;
        host.wake();
    });
    const char* landmarks_file = std::getenv("TILE2D_LANDMARKS");
    application.ui().landmarks_wanted = landmarks_file != nullptr;

    milliseconds earliest = host.now();
    while (!application.finished() && ended_by == 0) {
        std::optional<milliseconds> pause = application.time_to_frame();
        if (pause) pause = std::max(*pause, earliest - host.now());
        application.add_input(host.window().wait(pause));
        if (host.window().take_damage()) {
            host.forget_shown_frame();
            application.invalidate();
        }
        if (host.now() < earliest || application.time_to_frame() != milliseconds(0)) continue;

        earliest = host.now() + shortest_frame;
        application.draw_frame();
        if (application.input().pending()) earliest = {};
        if (landmarks_file != nullptr) publish_landmarks(application, to_path(landmarks_file));
    }
    return ended_by;
}

}  // namespace

int run_editor(const Launch& launch) {
    try {
        WindowHost host;
        Application application(host, launch);
        // Unwinding writes the recovery file, ends the game and removes its scratch folder.
        const int signal = run_until_quit(host, application);
        return signal == 0 ? 0 : 128 + signal;
    } catch (const WindowError& error) {
        report_failure(
            fmt::format("tile2d_editor: cannot open a window: {}.\n"
                        "Checking and generating need none: try `tile2d_editor --check` or `tile2d_editor floor`.\n"
                        "`tile2d_editor --help` lists every command.",
                        error.what()));
        return 1;
    }
}

}  // namespace tile2d::editor
