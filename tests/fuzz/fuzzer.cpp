#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace tile2d::fuzz;
    std::ranges::find(targets(), TILE2D_FUZZ_TARGET, &Target::name)->run(std::string(data, data + size));
    return 0;
}
