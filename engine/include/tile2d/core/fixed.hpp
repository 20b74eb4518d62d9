#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tile2d {

/// A number with four decimals, so that chances and budgets compare alike on every machine.
struct Fixed {
    static constexpr std::int64_t scale = 10'000;

    std::int64_t raw = 0;

    constexpr Fixed() = default;
    /// Explicit, or `.chance = {1}` would compile and mean 0.0001.
    constexpr explicit Fixed(std::int64_t ten_thousandths) : raw(ten_thousandths) {}

    static constexpr Fixed whole(std::int64_t value) { return Fixed{value * scale}; }
    /// Rounds to the nearest ten-thousandth. For sliders and JSON numbers, never for rolls.
    static constexpr Fixed nearest(double value) {
        return Fixed{static_cast<std::int64_t>(value * scale + (value < 0 ? -0.5 : 0.5))};
    }
    constexpr double to_double() const { return static_cast<double>(raw) / scale; }

    friend constexpr auto operator<=>(Fixed, Fixed) = default;
    friend constexpr Fixed operator+(Fixed a, Fixed b) { return Fixed{a.raw + b.raw}; }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return Fixed{a.raw - b.raw}; }
};

/// Reads `1`, `-2.5`, `.5` or `0,90` in any locale, rounding to four decimals.
std::optional<Fixed> parse_fixed(std::string_view text);

/// The shortest exact form with at least `min_decimals` decimals.
std::string to_string(Fixed value, int min_decimals = 0);

}  // namespace tile2d
