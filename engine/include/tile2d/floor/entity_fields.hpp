#pragma once

#include <tile2d/content/fields.hpp>
#include <tile2d/floor/floor.hpp>

namespace tile2d {

/// The fields of one of Floor::entities, posed with its room. Here a PointReference's `point` is an index into
/// Floor::entities, or -1 if that point gave nothing.
std::vector<FieldValue> fields_of(const Floor& floor, const PlacedEntity& entity);

/// The properties of a corridor's link; empty on the grid and between the rooms of one node.
const Properties& properties_of(const Floor& floor, const Corridor& corridor);

}  // namespace tile2d
