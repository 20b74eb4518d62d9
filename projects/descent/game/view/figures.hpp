#pragma once

#include <span>
#include <tile2d/render/scene.hpp>

#include "sim/raid.hpp"
#include "view/fog.hpp"

namespace descent {

/// Monsters show only while in sight; what cannot move is remembered.
/// A prop plays the animation that is named after the theme of its cell, if it has one, so a false wall matches.
void add_figures(tile2d::Scene& scene, const Raid& raid, const tile2d::Art& art, const Fog& fog,
                 std::span<const tile2d::Theme> themes);

}  // namespace descent
