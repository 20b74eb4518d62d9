#include "cli/command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/text.hpp>

namespace tile2d::cli {

std::optional<std::string> Arguments::text(const std::string& name) const {
    const std::vector<std::string> all = texts(name);
    return all.empty() ? std::nullopt : std::optional(all.back());
}

std::vector<std::string> Arguments::texts(const std::string& name) const {
    return has(name) ? values_.at(name) : std::vector<std::string>{};
}

std::optional<std::int64_t> Arguments::integer(const std::string& name, std::int64_t min, std::int64_t max) const {
    const auto given = text(name);
    if (!given) return std::nullopt;
    const auto value = parse_integer(trimmed(*given));
    if (!value || *value < min || *value > max) {
        throw WrongCall(fmt::format("{} takes a whole number from {} to {}, not {}", name, min, max, ticked(*given)));
    }
    return value;
}

std::vector<std::int64_t> Arguments::integers(const std::string& name, const std::string& form) const {
    std::vector<std::int64_t> values;
    const auto given = text(name);
    for (std::size_t at = 0; given && at <= given->size();) {
        const std::size_t comma = std::min(given->find(',', at), given->size());
        const auto value = parse_integer(trimmed(std::string_view(*given).substr(at, comma - at)));
        if (!value || std::ranges::count(*given, ',') != std::ranges::count(form, ',')) {
            throw WrongCall(fmt::format("{} takes whole numbers as {}, not {}", name, form, ticked(*given)));
        }
        values.push_back(*value);
        at = comma + 1;
    }
    return values;
}

}  // namespace tile2d::cli
