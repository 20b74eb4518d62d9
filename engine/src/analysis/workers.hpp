#pragma once

#include <memory>
#include <tile2d/analysis/sweep.hpp>
#include <vector>

namespace tile2d {

/// What each thread of a sweep keeps. The thread makes its own, so that no two share a cache line.
template <class Worker>
class Workers {
public:
    explicit Workers(const Sweep& sweep) : workers_(sweep.threads()) {}

    /// `arguments` are for the constructor, on the first call.
    template <class... Arguments>
    Worker& of(int index, const Arguments&... arguments) {
        if (!workers_[index]) workers_[index] = std::make_unique<Worker>(arguments...);
        return *workers_[index];
    }

    template <class Visit>
    void for_each(Visit&& visit) const {
        for (const std::unique_ptr<Worker>& worker : workers_) {
            if (worker) visit(*worker);
        }
    }

private:
    std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace tile2d
