#include "bench.hpp"

namespace tile2d::bench {

void run_render_benchmarks() {}

}  // namespace tile2d::bench
