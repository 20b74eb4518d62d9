#pragma once

#include <string>
#include <string_view>
#include <tile2d/content/catalog.hpp>
#include <tile2d/content/room.hpp>

namespace tile2d {

/// A cell as an entity's `on` sees it, in a room, on a floor or in the world.
struct Underfoot {
    /// Of its kind or tile type.
    std::string_view name;
    Move move = Move::floor;
    bool door = false;
    /// The cell below it is a wall or a platform.
    bool solid_below = false;
};

/// True for `floor`, `wall`, `any` and `ground`, which `on` never takes for the name of a kind.
bool is_footing_word(std::string_view word);

/// A door is not `floor`, since what stood there would bar it.
bool may_stand(const Entity& entity, const Underfoot& cell);

/// Never outside the room. On a `vary` cell, if it may stand on any of the choices.
bool may_stand(const Entity& entity, const Room& room, Point cell, const TileKinds& kinds);

/// "floor", "a wall or `water`": what the entity may stand on, for a message.
std::string footing_text(const Entity& entity);

}  // namespace tile2d
