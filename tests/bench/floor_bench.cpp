#include "bench.hpp"

namespace tile2d::bench {

void run_floor_benchmarks() {}

}  // namespace tile2d::bench
