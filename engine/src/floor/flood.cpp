#include "floor/flood.hpp"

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

/// Takes rows out of `unreached` in a straight line up or down, until it meets rock. Where the flood could also go
/// back or into another strip, it leaves a seed at `seeds`; it returns the end of them.
FloodSeed* sweep(FloodSeed from, std::uint64_t* unreached, int strip, FloodSeed* seeds) {
    const int step = from.step;
    int word = from.word;
    for (std::uint64_t bits = from.bits & unreached[word]; bits != 0; bits &= unreached[word]) {
        const std::uint64_t row = unreached[word];
        // Most rows are as wide as the one before, and need no filling.
        if (((bits << 1U | bits >> 1U) & row & ~bits) != 0) bits = fill_runs(bits, row);
        unreached[word] = row ^ bits;
        *seeds = {word - step, -step, bits & unreached[word - step]};
        seeds += seeds->bits != 0 ? 1 : 0;
        if ((bits & 1U) != 0) *seeds++ = {word - strip, step, std::uint64_t{1} << 63U};
        if (bits >> 63U != 0) *seeds++ = {word + strip, step, 1};
        word += step;
    }
    return seeds;
}

}  // namespace

// With a clear rim, a word with a set cell always has the neighbours that a sweep reads.
void Flood::drain(BitGrid& cells, Point from) {
    const int strip = cells.size().height;
    FloodSeed next{static_cast<int>(cells.index(from)), 1, std::uint64_t{1} << (from.x & 63)};
    for (std::ptrdiff_t waiting = 0;; next = stack_[--waiting]) {
        // A sweep leaves at most three seeds a row.
        if (const auto most = waiting + 3 * strip; std::ssize(stack_) < most) stack_.resize(2 * most);
        waiting = sweep(next, cells.words().data(), strip, &stack_[waiting]) - stack_.data();
        if (waiting == 0) break;
    }
}

void flood_from_start(FloorWork& work) {
    Floor& floor = work.floor;
    floor.reached = floor.open;
    work.flood.drain(floor.reached, floor.start);

    const std::span<std::uint64_t> unreached = floor.reached.words();
    const std::span<const std::uint64_t> open = floor.open.words();
    int count = 0;
    for (std::size_t word = 0; word < open.size(); ++word) count += count_bits(unreached[word] ^= open[word]);
    floor.reachable = count;
}

}  // namespace tile2d::floor_stages
