#pragma once

#include <string>
#include <tile2d/core/color.hpp>
#include <vector>

namespace tile2d {

struct Theme {
    std::string name;
    Color tint;
    /// An asset name in the sprite library. When empty, the base tiles are recoloured with `tint`.
    std::string tileset;
    /// The name of the look that dresses it, or empty.
    std::string look;

    friend bool operator==(const Theme&, const Theme&) = default;
};

inline std::vector<Theme> default_themes() {
    return {
        {"STEEL", {126, 140, 162}}, {"RUST", {178, 112, 66}}, {"FLESH", {172, 82, 100}}, {"FROST", {128, 190, 214}}};
}

}  // namespace tile2d
