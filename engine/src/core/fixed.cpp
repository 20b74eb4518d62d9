#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/fixed.hpp>

namespace tile2d {

std::optional<Fixed> parse_fixed(std::string_view text) {
    // Keeps sums over the largest floor inside 64 bits.
    constexpr std::size_t most_whole_digits = 9;
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    const auto point = text.find_first_of(".,");
    const auto whole = text.substr(0, point);
    const auto decimals = point == std::string_view::npos ? std::string_view{} : text.substr(point + 1);
    const auto digits = [](std::string_view part) {
        return std::ranges::all_of(part, [](char c) { return c >= '0' && c <= '9'; });
    };
    if ((whole.empty() && decimals.empty()) || !digits(whole) || !digits(decimals)) return std::nullopt;
    if (whole.size() > most_whole_digits) return std::nullopt;

    std::int64_t raw = 0;
    for (const char digit : whole) raw = raw * 10 + (digit - '0');
    for (std::size_t i = 0; i < 4; ++i) raw = raw * 10 + (i < decimals.size() ? decimals[i] - '0' : 0);
    if (decimals.size() > 4 && decimals[4] >= '5') ++raw;
    return Fixed{negative ? -raw : raw};
}

std::string to_string(Fixed value, int min_decimals) {
    const std::int64_t magnitude = value.raw < 0 ? -value.raw : value.raw;
    std::string text =
        fmt::format("{}{}.{:04}", value.raw < 0 ? "-" : "", magnitude / Fixed::scale, magnitude % Fixed::scale);
    for (int decimals = 4; decimals > min_decimals && text.back() == '0'; --decimals) text.pop_back();
    if (text.back() == '.') text.pop_back();
    return text;
}

}  // namespace tile2d
