#pragma once

#include "sim/level.hpp"

namespace descent {

/// The only place where the name of a field means something. A field of another type than expected is ignored.
Cues cues_of(const tile2d::Floor& floor, const tile2d::PlacedEntity& placed);

}  // namespace descent
