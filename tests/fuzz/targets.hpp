#pragma once

#include <span>
#include <string>
#include <string_view>

namespace tile2d::fuzz {

/// Gives any bytes to one reader. Throws std::logic_error when a promise about what it read is broken.
struct Target {
    std::string_view name;
    void (*run)(const std::string& bytes);
};

std::span<const Target> targets();

}  // namespace tile2d::fuzz
