#include "bench.hpp"

namespace tile2d::bench {

void run_lab_benchmarks() {}

}  // namespace tile2d::bench
