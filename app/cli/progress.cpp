#include "cli/progress.hpp"

#include <fmt/core.h>
#include <uv.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <utility>

#include "cli/output.hpp"
#include "model/lab/figures.hpp"

namespace tile2d::cli {

struct Progress::State {
    std::string unit;
    std::uint64_t total = 0;
    std::atomic<std::uint64_t> done = 0;
    std::atomic<bool> interrupted = false;
    std::mutex terminal;
    bool shown = false;
    uv_loop_t loop{};
    uv_signal_t interrupt{};
    uv_timer_t timer{};
    uv_async_t stop{};
    std::thread thread;

    static State& of(const uv_loop_t* loop) { return *static_cast<State*>(loop->data); }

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
    constexpr std::uint64_t first_after_ms = 500;
    constexpr std::uint64_t every_ms = 100;
    State& state = *state_;
    state.unit = std::move(unit);
    state.total = total;
    if (const int error = uv_loop_init(&state.loop)) throw std::runtime_error(uv_strerror(error));
    state.loop.data = &state;
    uv_async_init(&state.loop, &state.stop, [](uv_async_t* stop) {
        uv_walk(
            stop->loop, [](uv_handle_t* handle, void* /*context*/) { uv_close(handle, nullptr); }, nullptr);
    });
    // Once only: a second Ctrl+C ends the program at once.
    uv_signal_init(&state.loop, &state.interrupt);
    uv_signal_start_oneshot(
        &state.interrupt, [](uv_signal_t* signal, int /*number*/) { State::of(signal->loop).interrupted = true; },
        SIGINT);
    if (uv_guess_handle(2) == UV_TTY) {
        uv_timer_init(&state.loop, &state.timer);
        uv_timer_start(
            &state.timer, [](uv_timer_t* timer) { State::of(timer->loop).show(); }, first_after_ms, every_ms);
    }
    state.thread = std::thread([&state] { uv_run(&state.loop, UV_RUN_DEFAULT); });
}

Progress::~Progress() {
    uv_async_send(&state_->stop);
    state_->thread.join();
    uv_loop_close(&state_->loop);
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
