#include "world/noise.hpp"

#include <rapidcheck.h>

#include <cmath>
#include <vector>

#include "test_worlds.hpp"

namespace tile2d {
namespace {

std::int64_t high_half(std::int64_t a, std::int64_t b) { return a * b >> 16; }

/// 3t² - 2t³, from 65536 for 1 to 16384 for 1.
std::int64_t eased(std::int64_t t) { return high_half(high_half(t, t), 49152 - t / 2); }

/// The definition of the noise: one cell at a time, in integers too wide to overflow.
int plain_noise(const Noise& noise, Dice dice, Point cell) {
    std::int64_t sum = 0;
    for (std::size_t index = 0; index < noise.size(); ++index) {
        const NoiseOctave& octave = noise[index];
        const Dice lattice = dice.with(index);
        const std::int64_t y = std::int64_t{cell.y} * octave.step_y + static_cast<std::int64_t>(lattice.bits() >> 48U);
        const std::int64_t v = y & 0xffff;
        const std::int64_t upper = eased(v) * octave.amplitude >> 14;
        for (const int above : {0, 1}) {
            const NoiseRow row{lattice.with(static_cast<std::uint64_t>((y >> 16) + above)).bits()};
            const std::int64_t x = std::int64_t{cell.x} * octave.step_x + row.shift();
            const std::int64_t u = x & 0xffff;
            const NoiseKnot left = row.knot(x >> 16);
            const NoiseKnot right = row.knot((x >> 16) + 1);
            const auto along = [u](std::int64_t a, std::int64_t b) { return a + 4 * high_half(b - a, eased(u)); };
            const std::int64_t height = 2 * along(left.value + high_half(left.slope_x, u / 2),
                                                  right.value + high_half(right.slope_x, u / 2 - 32768));
            const std::int64_t weight = above == 1 ? upper : octave.amplitude - upper;
            sum += high_half(height, weight) +
                   high_half(along(left.slope_y, right.slope_y), high_half(weight, v - 65536 * above));
        }
    }
    return static_cast<int>(sum);
}

std::vector<std::int16_t> noise_of(const Noise& noise, Dice dice, Rect area) {
    std::vector<std::int16_t> values(static_cast<std::size_t>(area.width) * area.height);
    fill_noise(noise, dice, area, values);
    return values;
}

int any_between(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }

TEST_CASE("the vectorised noise equals the plain definition on every instruction set", "[world][noise]") {
    test::on_each_simd_target([] {
        CHECK(rc::check([] {
            const int largest = *rc::gen::element(6, 100, world_limits::noise_size.max);
            const Noise noise = compile_noise({{any_between(2, largest), any_between(2, largest)},
                                               any_between(1, world_limits::octaves.max),
                                               Fixed{any_between(0, 10'000)}});
            const int reach = *rc::gen::element(300, world_limits::coordinate);
            const Rect area{any_between(0, reach) - any_between(0, reach), -any_between(0, reach) + 100,
                            noise_lanes * any_between(1, widest_noise / noise_lanes), any_between(1, 12)};
            const Dice dice{*rc::gen::arbitrary<Seed>()};
            std::vector<std::int16_t> expected;
            for_each_cell(area, [&](Point cell) {
                const int value = plain_noise(noise, dice, cell);
                expected.push_back(static_cast<std::int16_t>(value));
                if (expected.back() != value) RC_FAIL("the noise overflows");
            });
            RC_ASSERT(noise_of(noise, dice, area) == expected);
        }));
    });
}

TEST_CASE("the noise has the stated deviation at any number of octaves, near and far", "[world][noise]") {
    for (const int octaves : {1, 2, 4, 6}) {
        for (const int out : {0, 1'000'000'000}) {
            double sum = 0;
            double squares = 0;
            const auto values = noise_of(compile_noise({{7, 7}, octaves}), Dice{5}, {out, -out, 256, 2048});
            for (const double value : values) {
                sum += value;
                squares += value * value;
            }
            const auto count = static_cast<double>(values.size());
            CHECK(std::abs(sum / count) < 0.04 * noise_deviation);
            CHECK(std::sqrt(squares / count) == Approx(noise_deviation).epsilon(0.04));
        }
    }
}

TEST_CASE("the noise changes as fast along a diagonal as along either axis", "[world][noise]") {
    const auto values = noise_of(compile_noise({{40, 40}, 3}), Dice{9}, {-999'999'999, 999'999'999, 256, 8192});
    const auto change = [&](Point offset) {
        double squares = 0;
        for_each_cell({0, 0, 250, 8186}, [&](Point cell) {
            squares +=
                std::pow(values[cell.y * 256 + cell.x] - values[(cell.y + offset.y) * 256 + cell.x + offset.x], 2);
        });
        return std::sqrt(squares);
    };
    CHECK(change({0, 5}) == Approx(change({5, 0})).epsilon(0.06));
    CHECK(change({3, 4}) == Approx(change({5, 0})).epsilon(0.06));
}

}  // namespace
}  // namespace tile2d
