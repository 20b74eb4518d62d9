#pragma once

#include "sim/raid.hpp"

namespace descent {

/// The leader does as ordered; the others follow and shoot.
void move_squad(Raid& raid, const Orders& orders);

/// The nearest monster within `range` that a shot from `from` would reach; null when there is none.
const Monster* nearest_target(const Raid& raid, Vec2 from, double range);

}  // namespace descent
