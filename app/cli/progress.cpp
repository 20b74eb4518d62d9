#include "cli/progress.hpp"

#include <fmt/core.h>
#include <uv.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <functional>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <thread>
#include <utility>

#include "cli/output.hpp"
#include "model/jobs/signals.hpp"
#include "model/lab/figures.hpp"

namespace tile2d::cli {

struct Progress::State {
    std::string unit;
    std::uint64_t total = 0;
    std::atomic<std::uint64_t> done = 0;
    std::atomic<bool> interrupted = false;
    std::mutex terminal;
    bool shown = false;
    std::optional<editor::EndSignals> signals;

    void wipe() {
        if (std::exchange(shown, false)) std::fputs("\r\x1b[K", stderr);
    }

    void show() {
        const std::scoped_lock lock(terminal);
        const double share = total == 0 ? 1 : static_cast<double>(done) / static_cast<double>(total);
        constexpr int width = 20;
        const std::string bar(static_cast<std::size_t>(share * width), '#');
        const std::string line =
            fmt::format("\r[{:.<{}}] {:3}%  {} of {} {}\x1b[K\r", bar, width, static_cast<int>(100 * share),
                        editor::grouped(done), editor::grouped(total), unit);
        std::fputs(line.c_str(), stderr);
        shown = true;
    }
};

Progress::Progress(std::string unit, std::uint64_t total) : state_(std::make_unique<State>()) {
    constexpr int first_after_ms = 500;
    constexpr int every_ms = 100;
    State& state = *state_;
    state.unit = std::move(unit);
    state.total = total;
    std::function<void()> show;
    if (uv_guess_handle(2) == UV_TTY) show = [&state] { state.show(); };
    state.signals.emplace([&state](int) { state.interrupted = true; }, show, first_after_ms, every_ms);
}

Progress::~Progress() {
    state_->signals.reset();
    state_->wipe();
}

void Progress::set_done(std::uint64_t done) { state_->done.store(done, std::memory_order_relaxed); }

void Progress::print(std::string_view bytes) {
    const std::scoped_lock lock(state_->terminal);
    state_->wipe();
    cli::print(bytes);
    flush_output();
}

bool Progress::interrupted() const { return state_->interrupted; }

}  // namespace tile2d::cli
