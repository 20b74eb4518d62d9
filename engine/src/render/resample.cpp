#include "render/resample.hpp"

#include <array>
#include <cstdint>
#include <cstring>

namespace tile2d {
namespace {

/// All four channels at once.
std::uint32_t mean_of(std::uint32_t a, std::uint32_t b) { return (a | b) - ((a ^ b) >> 1U & 0x7f7f7f7fU); }

/// Pixels move as words: as four bytes each, GCC takes them apart and is many times as slow.
using PixelPair = std::array<std::uint32_t, 2>;

PixelPair pair_at(const Color* from) {
    PixelPair pair;
    std::memcpy(pair.data(), from, sizeof pair);
    return pair;
}

void put_three(void* to, PixelPair pair) {
    const auto put = [to](int index, std::uint32_t word) {
        std::memcpy(static_cast<char*>(to) + index * sizeof word, &word, sizeof word);
    };
    put(0, pair[0]);
    put(1, mean_of(pair[0], pair[1]));
    put(2, pair[1]);
}

}  // namespace

void shrink_into(Framebuffer& target, int first_row, const Framebuffer& source, int by) {
    const Rect area = intersection({0, first_row, target.width(), source.height() / by}, target.bounds());
    for_each_cell(area, [&](Point at) {
        std::array<int, 3> sum{};
        for_each_cell({at.x * by, (at.y - first_row) * by, by, by}, [&](Point from) {
            sum = {sum[0] + source[from].r, sum[1] + source[from].g, sum[2] + source[from].b};
        });
        const auto mean = [&](int channel) { return static_cast<std::uint8_t>(sum[channel] / (by * by)); };
        target[at] = {mean(0), mean(1), mean(2), source[{at.x * by, (at.y - first_row) * by}].a};
    });
}

void enlarge_by_half(Framebuffer& target, const Framebuffer& source, Point at) {
    const int pairs = source.width() / 2;
    Framebuffer band({3 * pairs, 3});
    const std::array<Color*, 3> rows{band.row(0).data(), band.row(1).data(), band.row(2).data()};
    for (int y = 0; y < source.height() / 2; ++y) {
        const Color* const upper = source.row(2 * y).data();
        const Color* const lower = source.row(2 * y + 1).data();
        for (int x = 0; x < pairs; ++x) {
            const PixelPair above = pair_at(upper + 2 * x);
            const PixelPair below = pair_at(lower + 2 * x);
            put_three(rows[0] + 3 * x, above);
            put_three(rows[1] + 3 * x, {mean_of(above[0], below[0]), mean_of(above[1], below[1])});
            put_three(rows[2] + 3 * x, below);
        }
        copy_scaled(target, band, {at.x, at.y + 3 * y});
    }
}

}  // namespace tile2d
