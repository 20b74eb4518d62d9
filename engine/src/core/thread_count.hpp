#pragma once

#include <algorithm>
#include <thread>

namespace tile2d {

/// In every option of the engine, 0 threads means one for each core.
inline int thread_count([[maybe_unused]] int wanted) {
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
    return 1;
#else
    return wanted > 0 ? wanted : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
#endif
}

}  // namespace tile2d
