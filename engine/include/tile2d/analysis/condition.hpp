#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <tile2d/core/diagnostic.hpp>
#include <tile2d/core/fixed.hpp>

namespace tile2d {

enum class Comparison : std::uint8_t { less, at_most, equal, unequal, at_least, greater };

inline constexpr std::array<Comparison, 6> all_comparisons{Comparison::less,     Comparison::at_most,
                                                           Comparison::equal,    Comparison::unequal,
                                                           Comparison::at_least, Comparison::greater};

/// `<`, `<=`, `=`, `!=`, `>=` or `>`.
std::string_view to_string(Comparison comparison);

struct Condition {
    std::string metric;
    Comparison comparison = Comparison::at_least;
    Fixed number;

    bool holds_for(Fixed value) const;

    friend bool operator==(const Condition&, const Condition&) = default;
};

/// Reads `METRIC OP NUMBER`, such as `monsters >= 8`. `known` comes from metric_names(). The one diagnostic of a
/// failure has no file.
Result<Condition> parse_condition(std::string_view text, std::span<const std::string> known);

std::string to_string(const Condition& condition);

}  // namespace tile2d
