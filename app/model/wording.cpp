#include "model/wording.hpp"

#include <fmt/core.h>

#include <cstddef>
#include <iterator>

namespace tile2d::editor {
namespace {

std::string rounded_percent(double part) {
    if (part <= 0) return "0%";
    // Odds that add up to all may miss it by a rounding error.
    if (part > 1 - 1e-12) return "100%";
    if (part < 0.001) return "<0.1%";
    return part > 0.999 ? ">99.9%" : fmt::format("{:.1f}%", 100 * part);
}

}  // namespace

std::string grouped(std::uint64_t number) {
    std::string text = std::to_string(number);
    for (std::ptrdiff_t place = std::ssize(text) - 3; place > 0; place -= 3) text.insert(place, ",");
    return text;
}

std::string counted(std::uint64_t number, std::string_view one, std::string_view many) {
    if (number == 1) return fmt::format("1 {}", one);
    return many.empty() ? fmt::format("{} {}s", grouped(number), one) : fmt::format("{} {}", grouped(number), many);
}

double share(std::uint64_t part, std::uint64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

std::string share_text(std::uint64_t part, std::uint64_t whole) { return rounded_percent(share(part, whole)); }

std::string odds_text(double odds) {
    std::string text = rounded_percent(odds);
    if (text.ends_with(".0%")) text.erase(text.size() - 3, 2);
    return text;
}

std::string percent_text(Fixed chance) { return to_string(Fixed{chance.raw * 100}) + "%"; }

}  // namespace tile2d::editor
