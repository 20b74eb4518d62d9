#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <variant>

#include "sim/campaign.hpp"

namespace descent {

enum class Mode : std::uint8_t { play, print_floor, headless, accept };

struct Options {
    Mode mode = Mode::play;
    /// Nothing for the built-in map.
    std::optional<std::filesystem::path> rooms;
    Departure departure;
};

/// The options, or the exit code once the help or a complaint has been printed.
std::variant<Options, int> parse_options(int argc, char** argv);

}  // namespace descent
