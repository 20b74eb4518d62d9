#include "analysis/tally.hpp"

#include <algorithm>
#include <utility>

namespace tile2d {
namespace {

constexpr std::int64_t most_bins = 4096;

}  // namespace

std::vector<Seed> Tally::Bin::sample() const {
    return {seeds.begin(), seeds.begin() + std::min<std::uint64_t>(floors, seeds_per_bar)};
}

void Tally::Bin::merge(const Bin& other) {
    const auto end_of = [](const Bin& bin) {
        return bin.seeds.begin() + std::min<std::uint64_t>(bin.floors, seeds_per_bar);
    };
    std::array<Seed, 2 * seeds_per_bar> both{};
    std::merge(seeds.cbegin(), end_of(*this), other.seeds.begin(), end_of(other), both.begin());
    std::copy_n(both.begin(), seeds_per_bar, seeds.begin());
    floors += other.floors;
}

void Tally::widen(Extreme low, Extreme high) {
    if (low.value < min_.value || (low.value == min_.value && low.seed < min_.seed)) min_ = low;
    if (high.value > max_.value || (high.value == max_.value && high.seed < max_.seed)) max_ = high;

    const int old_shift = shift_;
    while ((max_.value >> shift_) - (min_.value >> shift_) >= most_bins) ++shift_;
    const std::int64_t old_first = std::exchange(first_bin_, min_.value >> shift_);
    const std::vector<Bin> old = std::exchange(bins_, std::vector<Bin>((max_.value >> shift_) - first_bin_ + 1));
    take_bins(old, old_first, old_shift);
}

void Tally::take_bins(const std::vector<Bin>& bins, std::int64_t first_bin, int shift) {
    for (std::int64_t index = 0; index < std::ssize(bins); ++index) {
        if (bins[index].floors > 0) bin_of((first_bin + index) << shift).merge(bins[index]);
    }
}

void Tally::merge(const Tally& other) {
    if (other.bins_.empty()) return;
    widen(other.min_, other.max_);
    take_bins(other.bins_, other.first_bin_, other.shift_);
    sum_low_ += other.sum_low_;
    sum_high_ += other.sum_high_;
    present_ += other.present_;
}

Distribution Tally::distribution(std::string metric, Fixed unit, std::uint64_t floors) const {
    Distribution result{.metric = std::move(metric), .floors = floors, .step = Fixed{unit.raw << shift_}};
    if (bins_.empty()) return result;
    result.present = present_;
    result.min = Fixed{min_.value * unit.raw};
    result.max = Fixed{max_.value * unit.raw};
    result.min_seed = min_.seed;
    result.max_seed = max_.seed;
    const double sum = static_cast<double>(sum_high_) * 0x1p32 + static_cast<double>(sum_low_);
    result.mean = sum * static_cast<double>(unit.raw) / (static_cast<double>(floors) * Fixed::scale);

    std::uint64_t zeros_left_out = floors;
    for (const Bin& bin : bins_) zeros_left_out -= bin.floors;
    for (std::int64_t index = 0; index < std::ssize(bins_); ++index) {
        const Bin& bin = bins_[index];
        if (bin.floors == 0) continue;
        const Fixed low{(first_bin_ + index) * result.step.raw};
        result.bars.push_back(
            {low, low + result.step - unit, bin.floors + (low.raw == 0 ? zeros_left_out : 0), bin.sample()});
    }
    return result;
}

}  // namespace tile2d
