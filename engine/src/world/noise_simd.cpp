// Between two rows of the lattice, noise is `height(x) + slope(x) * dy` of each row, blended by dy alone. So a lattice
// row is interpolated along x once, and each cell then costs four multiplications an octave.
#include <algorithm>
#include <array>
#include <cstddef>

#include "world/noise.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world/noise_simd.cpp"
#include <hwy/foreach_target.h>
// Must follow foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tile2d::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Signed = hn::CappedTag<std::int16_t, noise_lanes>;
using Unsigned = hn::RebindToUnsigned<Signed>;
using Values = hn::Vec<Signed>;

/// A lattice row at each column of the area, 16384 for 1. The last vector of a run spills past its end.
struct alignas(64) SampledRow {
    std::array<std::int16_t, widest_noise + noise_lanes> height;
    std::array<std::int16_t, widest_noise + noise_lanes> slope;
};

/// `weight` is 16384 for 1.
HWY_INLINE Values blend(Values from, Values to, Values weight) {
    return hn::Add(from, hn::ShiftLeft<2>(hn::MulHigh(hn::Sub(to, from), weight)));
}

void sample_row(NoiseRow row, std::uint32_t step, Rect area, SampledRow& out) {
    const Signed d;
    const Unsigned du;
    const int lanes = static_cast<int>(hn::Lanes(d));
    const auto ramp = hn::Mul(hn::Iota(du, 0), hn::Set(du, static_cast<std::uint16_t>(step)));
    const std::int64_t start = std::int64_t{area.x} * step + row.shift();
    std::int64_t column = start >> 16;
    auto phase = static_cast<std::uint32_t>(start & 0xffff);
    // Every square after the first is this many cells wide, or one more: no division is needed for it.
    const std::uint32_t shortest = 0xffffU / step;
    std::uint32_t run = (0xffffU - phase) / step + 1;
    NoiseKnot left = row.knot(column);
    for (int x = 0; x < area.width;) {
        const NoiseKnot right = row.knot(++column);
        const int end = std::min(area.width, x + static_cast<int>(run));
        for (int at = x; at < end; at += lanes) {
            const auto t = hn::Add(ramp, hn::Set(du, static_cast<std::uint16_t>(phase + (at - x) * step)));
            const auto half = hn::ShiftRight<1>(t);
            const auto ease = hn::BitCast(d, hn::MulHigh(hn::MulHigh(t, t), hn::Sub(hn::Set(du, 49152), half)));
            const auto past_left = hn::BitCast(d, half);
            const auto past_right = hn::Add(past_left, hn::Set(d, -32768));
            const auto from = hn::Add(hn::Set(d, left.value), hn::MulHigh(hn::Set(d, left.slope_x), past_left));
            const auto to = hn::Add(hn::Set(d, right.value), hn::MulHigh(hn::Set(d, right.slope_x), past_right));
            hn::StoreU(hn::ShiftLeft<1>(blend(from, to, ease)), d, &out.height[at]);
            hn::StoreU(blend(hn::Set(d, left.slope_y), hn::Set(d, right.slope_y), ease), d, &out.slope[at]);
        }
        x = end;
        phase = (phase + run * step) & 0xffffU;
        run = shortest + (phase + shortest * step > 0xffffU ? 0 : 1);
        left = right;
    }
}

template <bool First>
void add_octave(const NoiseOctave& octave, Dice dice, Rect area, std::int16_t* HWY_RESTRICT out) {
    const Signed d;
    const int lanes = static_cast<int>(hn::Lanes(d));
    std::array<SampledRow, 2> rows;
    const auto sample = [&](std::int64_t index) {
        sample_row({dice.with(static_cast<std::uint64_t>(index)).bits()}, octave.step_x, area, rows[index & 1]);
    };
    std::int64_t position = std::int64_t{area.y} * octave.step_y + static_cast<std::int64_t>(dice.bits() >> 48U);
    std::int64_t sampled = position >> 16;
    sample(sampled);
    for (int y = 0; y < area.height; ++y, position += octave.step_y, out += area.width) {
        if (sampled == position >> 16) sample(++sampled);
        const SampledRow& low = rows[(sampled - 1) & 1];
        const SampledRow& high = rows[sampled & 1];
        const std::int64_t t = position & 0xffff;
        const std::int64_t upper = (((t * t >> 16) * (49152 - (t >> 1)) >> 16) * octave.amplitude) >> 14;
        const std::int64_t lower = octave.amplitude - upper;
        const auto low_height = hn::Set(d, static_cast<std::int16_t>(lower));
        const auto low_slope = hn::Set(d, static_cast<std::int16_t>(lower * t >> 16));
        const auto high_height = hn::Set(d, static_cast<std::int16_t>(upper));
        const auto high_slope = hn::Set(d, static_cast<std::int16_t>(upper * (t - 65536) >> 16));
        for (int x = 0; x < area.width; x += lanes) {
            auto sum = hn::Add(hn::Add(hn::MulHigh(hn::Load(d, &low.height[x]), low_height),
                                       hn::MulHigh(hn::Load(d, &low.slope[x]), low_slope)),
                               hn::Add(hn::MulHigh(hn::Load(d, &high.height[x]), high_height),
                                       hn::MulHigh(hn::Load(d, &high.slope[x]), high_slope)));
            if constexpr (!First) sum = hn::Add(sum, hn::LoadU(d, out + x));
            hn::StoreU(sum, d, out + x);
        }
    }
}

void fill_noise_with(const Noise& noise, Dice dice, Rect area, std::int16_t* out) {
    add_octave<true>(noise.front(), dice.with(0), area, out);
    for (std::size_t octave = 1; octave < noise.size(); ++octave) {
        add_octave<false>(noise[octave], dice.with(octave), area, out);
    }
}

void cut_field_with(const FieldCut& cut, const std::int16_t* values, const std::int16_t* highest,
                    const std::int16_t* lowest, Rect rows, TileId* tiles) {
    const Signed d;
    const hn::Rebind<TileId, Signed> bytes;
    const int lanes = static_cast<int>(hn::Lanes(d));
    const auto zero = hn::Zero(d);
    const auto margin = hn::Set(d, cut.margin);
    const auto rise = hn::Set(d, cut.rise);
    const auto threshold = hn::Set(d, cut.threshold);
    const auto tile = hn::Set(d, cut.tile);
    const bool bands = cut.bands;
    for (int y = rows.y; y < rows.bottom(); ++y, values += rows.width, tiles += rows.width) {
        const auto row = hn::Set(d, static_cast<std::int16_t>(y));
        for (int x = 0; x < rows.width; x += lanes) {
            const auto inside =
                hn::Min(hn::Sub(hn::LoadU(d, highest + x), row), hn::Sub(row, hn::LoadU(d, lowest + x)));
            const auto nearness = hn::Max(zero, hn::Sub(margin, hn::Max(zero, inside)));
            const auto value = hn::LoadU(d, values + x);
            const auto score = hn::SaturatedSub(bands ? hn::Neg(hn::Abs(value)) : value, hn::Mul(nearness, rise));
            const auto chosen = hn::AndNot(hn::Lt(inside, zero), hn::Gt(score, threshold));
            const auto before = hn::PromoteTo(d, hn::LoadU(bytes, tiles + x));
            hn::StoreU(hn::DemoteTo(bytes, hn::IfThenElse(chosen, tile, before)), bytes, tiles + x);
        }
    }
}

}  // namespace tile2d::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tile2d {

HWY_EXPORT(fill_noise_with);
HWY_EXPORT(cut_field_with);

void fill_noise(const Noise& noise, Dice dice, Rect area, std::span<std::int16_t> out) {
    HWY_DYNAMIC_DISPATCH(fill_noise_with)(noise, dice, area, out.data());
}

void cut_field(const FieldCut& cut, std::span<const std::int16_t> values, std::span<const std::int16_t> highest,
               std::span<const std::int16_t> lowest, int first_row, std::span<TileId> tiles) {
    const Rect rows{0, first_row, static_cast<int>(highest.size()), static_cast<int>(tiles.size() / highest.size())};
    HWY_DYNAMIC_DISPATCH(cut_field_with)(cut, values.data(), highest.data(), lowest.data(), rows, tiles.data());
}

}  // namespace tile2d
#endif
