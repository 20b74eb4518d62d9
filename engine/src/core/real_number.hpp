#pragma once

#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

namespace tile2d {

/// A decimal number such as `-1.5e3`, and nothing else. Nothing for one that no double holds.
inline std::optional<double> parse_double(std::string_view text) {
#ifdef __EMSCRIPTEN__
    // Its std::from_chars reads no double, and its strtod heeds no locale.
    if (text.empty() || text[0] == '+' || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
        return std::nullopt;
    const std::string ended(text);
    char* stop = nullptr;
    errno = 0;
    const double value = std::strtod(ended.c_str(), &stop);
    const bool read = *stop == '\0' && (errno != ERANGE || value != 0);
#else
    double value = 0;
    const auto [stop, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool read = fault == std::errc{} && stop == text.data() + text.size();
#endif
    return read && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace tile2d
