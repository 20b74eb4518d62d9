#include "model/jobs/signals.hpp"

#include <uv.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <thread>

namespace tile2d::editor {
namespace {

constexpr std::array end_signals{SIGINT, SIGTERM, SIGHUP};

/// SIGHUP stays ignored under `nohup`. Asking must not disturb a handler that is in place.
bool is_ignored([[maybe_unused]] int number) {
#ifdef _WIN32
    return false;
#else
    struct sigaction action {};
    return number == SIGHUP && sigaction(number, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
#endif
}

}  // namespace

struct EndSignals::Loop {
    static Loop& of(const uv_loop_t* loop) { return *static_cast<Loop*>(loop->data); }

    std::function<void(int)> on_signal;
    std::function<void()> tick;
    uv_loop_t loop{};
    std::array<uv_signal_t, end_signals.size()> signals{};
    uv_timer_t timer{};
    uv_async_t stop{};
    std::thread thread;
};

EndSignals::EndSignals(std::function<void(int)> on_signal) : EndSignals(std::move(on_signal), nullptr, 0, 0) {}

EndSignals::EndSignals(std::function<void(int)> on_signal, std::function<void()> tick, int delay, int interval)
    : loop_(std::make_unique<Loop>(Loop{std::move(on_signal), std::move(tick)})) {
    Loop& own = *loop_;
    if (const int error = uv_loop_init(&own.loop)) throw std::runtime_error(uv_strerror(error));
    own.loop.data = &own;
    uv_async_init(&own.loop, &own.stop, [](uv_async_t* stop) {
        uv_walk(
            stop->loop, [](uv_handle_t* handle, void* /*context*/) { uv_close(handle, nullptr); }, nullptr);
    });
    for (std::size_t i = 0; i < end_signals.size(); ++i) {
        uv_signal_init(&own.loop, &own.signals[i]);
        if (is_ignored(end_signals[i])) continue;
        uv_signal_start_oneshot(
            &own.signals[i], [](uv_signal_t* signal, int number) { Loop::of(signal->loop).on_signal(number); },
            end_signals[i]);
    }
    if (own.tick) {
        uv_timer_init(&own.loop, &own.timer);
        uv_timer_start(
            &own.timer, [](uv_timer_t* timer) { Loop::of(timer->loop).tick(); }, delay, interval);
    }
    own.thread = std::thread([&own] { uv_run(&own.loop, UV_RUN_DEFAULT); });
}

EndSignals::~EndSignals() {
    uv_async_send(&loop_->stop);
    loop_->thread.join();
    uv_loop_close(&loop_->loop);
}

}  // namespace tile2d::editor
