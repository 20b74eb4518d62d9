#pragma once

#include <tile2d/render/scene.hpp>
#include <vector>

#include "sim/raid.hpp"
#include "view/fog.hpp"

namespace descent {

/// Monsters show only while in sight; what cannot move is remembered.
void add_figures(std::vector<tile2d::Figure>& figures, const Raid& raid, const tile2d::Art& art, const Fog& fog);

}  // namespace descent
