#pragma once

#include <functional>
#include <memory>

namespace tile2d::editor {

/// While it lives, SIGINT, SIGTERM and SIGHUP call `on_signal` from another thread instead of ending the program. Each
/// does so once: the second of a kind ends the program at once.
class EndSignals {
public:
    explicit EndSignals(std::function<void(int number)> on_signal);
    EndSignals(const EndSignals&) = delete;
    EndSignals& operator=(const EndSignals&) = delete;
    ~EndSignals();

    /// Also calls `tick` on that thread, first after `delay` and then every `interval` milliseconds.
    EndSignals(std::function<void(int number)> on_signal, std::function<void()> tick, int delay, int interval);

private:
    struct Loop;
    std::unique_ptr<Loop> loop_;
};

}  // namespace tile2d::editor
