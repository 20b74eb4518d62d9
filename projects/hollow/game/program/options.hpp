#pragma once

#include <filesystem>
#include <optional>
#include <tile2d/core/random.hpp>
#include <variant>

namespace hollow {

struct Options {
    std::filesystem::path project;
    tile2d::Seed seed = tile2d::default_seed;
    std::optional<tile2d::Point> at;
    /// These two are of a side-view floor.
    std::optional<int> depth;
    std::optional<tile2d::Point> start;
};

/// The options, or the exit code once the help or a complaint has been printed.
std::variant<Options, int> parse_options(int argc, char** argv);

}  // namespace hollow
