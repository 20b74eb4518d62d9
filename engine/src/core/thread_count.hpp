#pragma once

#include <algorithm>
#include <thread>

namespace tile2d {

/// In every option of the engine, 0 threads means one for each core.
inline int thread_count(int wanted) {
    return wanted > 0 ? wanted : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace tile2d
