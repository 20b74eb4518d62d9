#pragma once

#include <algorithm>
#include <chrono>

namespace tile2d {

/// Paces a simulation that advances in equal steps, whatever the frame rate.
class FixedStep {
public:
    using Clock = std::chrono::steady_clock;

    explicit FixedStep(int steps_per_second) : step_(Clock::duration(std::chrono::seconds(1)) / steps_per_second) {}

    /// The steps that fell due since the last call. After a stall the game slows down instead of racing to catch up.
    int take_due(Clock::time_point now = Clock::now()) {
        constexpr int most = 8;
        next_ = std::max(next_, now - (most - 1) * step_);
        int due = 0;
        for (; next_ <= now; next_ += step_) ++due;
        return due;
    }

    /// How long to sleep, or to give Window::wait().
    std::chrono::milliseconds until_next(Clock::time_point now = Clock::now()) const {
        return std::chrono::ceil<std::chrono::milliseconds>(std::max(next_ - now, Clock::duration::zero()));
    }

private:
    Clock::duration step_;
    Clock::time_point next_;
};

}  // namespace tile2d
