#pragma once

#include <fmt/core.h>

#include <concepts>
#include <string>
#include <string_view>

namespace tile2d {

/// `1 room`, `2 rooms`, for a message. Without `many`, the plural ends in s.
std::string amount(std::integral auto number, std::string_view one, std::string_view many = {}) {
    if (number != 1 && many.empty()) return fmt::format("{} {}s", number, one);
    return fmt::format("{} {}", number, number == 1 ? one : many);
}

}  // namespace tile2d
