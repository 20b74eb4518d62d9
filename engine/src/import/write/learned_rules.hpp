#pragma once

#include <span>
#include <tile2d/content/look.hpp>
#include <tile2d/content/room.hpp>

namespace tile2d {

/// Rules that dress each kind as `rooms` paint it most often, and each wall by the walls beside it. `below` is for the
/// lowest tile of a cell and `above` for its highest. They are added after the rules that the layers have.
void learn_rules(std::span<const Room> rooms, const TileKinds& kinds, LookLayer& below, LookLayer& above);

}  // namespace tile2d
