#include "bench.hpp"

namespace tile2d::bench {

void run_world_benchmarks() {}

}  // namespace tile2d::bench
