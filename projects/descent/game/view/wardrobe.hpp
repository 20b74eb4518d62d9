#pragma once

#include <string_view>
#include <tile2d/content/project.hpp>
#include <tile2d/render/art.hpp>

#include "sim/raid.hpp"
#include "view/screen.hpp"

namespace descent {

struct Uniform {
    /// Also the name of its sprite.
    std::string_view name;
    Color color;
};

Uniform uniform_of(Role role);

/// The project's art, with the game's own sprites for the squad and the exit where it has none.
/// Null stands for the built-in map.
tile2d::Art dress(const tile2d::Project* project);

}  // namespace descent
