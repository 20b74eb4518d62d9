#include <algorithm>

#include "floor/work.hpp"

namespace tile2d::floor_stages {
namespace {

/// The whole runs of set bits in `open` that hold one of `seeds`.
std::uint64_t fill_runs(std::uint64_t seeds, std::uint64_t open) {
    // Towards bit 0 in doubling steps, then the carry of one addition sweeps each run the other way.
    std::uint64_t passable = open;
    for (const unsigned shift : {1U, 2U, 4U, 8U, 16U}) {
        seeds |= passable & (seeds >> shift);
        passable &= passable >> shift;
    }
    seeds |= passable & (seeds >> 32U);
    return (((open + seeds) ^ open) & open) | seeds;
}

/// std::popcount is a library call unless the build names a CPU.
int count_bits(std::uint64_t bits) {
    bits -= (bits >> 1U) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2U) & 0x3333333333333333U);
    return static_cast<int>(((bits + (bits >> 4U)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56U);
}

}  // namespace

// Breadth first, so that the processor can work on several fronts at once. The rim of the map is rock, so a word
// with an open cell always has the neighbours that are read here.
void flood_from_start(FloorWork& work) {
    Floor& floor = work.floor;
    const std::uint64_t* open = floor.open.words().data();
    std::uint64_t* reached = floor.reached.words().data();
    const auto strip = static_cast<std::size_t>(floor.size.height);

    auto& queue = work.flood_queue;
    if (queue.empty()) queue.resize(1024);
    FloodSeed* next = queue.data();
    FloodSeed* end = next;
    const auto spread = [&](std::size_t word, std::uint64_t bits) {
        bits &= open[word] & ~reached[word];
        *end = {word, bits};
        end += bits != 0 ? 1 : 0;
    };

    spread(floor.open.index(floor.start), std::uint64_t{1} << (floor.start.x & 63));
    for (const FloodSeed* full = &queue.back() - 4; next != end; ++next) {
        if (end > full) {
            const auto waiting = std::copy(next, end, queue.data()) - queue.data();
            if (waiting > std::ssize(queue) / 2) queue.resize(queue.size() * 2);
            next = queue.data();
            end = next + waiting;
            full = &queue.back() - 4;
        }
        const std::size_t word = next->word;
        const std::uint64_t fresh = fill_runs(next->bits, open[word]) & ~reached[word];
        reached[word] |= fresh;
        spread(word - 1, fresh);
        spread(word + 1, fresh);
        if ((fresh & 1U) != 0) spread(word - strip, std::uint64_t{1} << 63U);
        if (fresh >> 63U != 0) spread(word + strip, 1);
    }

    int count = 0;
    for (const std::uint64_t bits : floor.reached.words()) count += count_bits(bits);
    floor.reachable = count;
}

}  // namespace tile2d::floor_stages
