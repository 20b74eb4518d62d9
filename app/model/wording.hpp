#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tile2d/core/fixed.hpp>

// Counts and shares in words, for panels and the command line alike.
namespace tile2d::editor {

/// `100,000`.
std::string grouped(std::uint64_t number);
/// `1 floor`, `2,000 floors`. Without `many`, the plural ends in s.
std::string counted(std::uint64_t number, std::string_view one, std::string_view many = {});

double share(std::uint64_t part, std::uint64_t whole);
/// `12.5%`, `75.0%`. Only none is `0%` and only all is `100%`.
std::string share_text(std::uint64_t part, std::uint64_t whole);
/// The same for odds that are worked out, not counted: `12.5%`, `75%`.
std::string odds_text(double odds);
/// A chance as it was set, to its last digit: `33.33%`.
std::string percent_text(Fixed chance);

}  // namespace tile2d::editor
