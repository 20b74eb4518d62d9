#pragma once

#include <tile2d/content/catalog.hpp>
#include <tile2d/content/fields.hpp>
#include <tile2d/core/json_stream.hpp>
#include <tile2d/render/dressing.hpp>

// Members that the floor and the world JSON share.
namespace tile2d {

void write_properties(JsonStream& json, const Properties& properties);

/// What a game must know of an entity without reading the catalog.
void write_catalog_members(JsonStream& json, const Entity& entity);

/// As typed JSON: a list as an array, a cell as `[x, y]`, and a reference as an index or null.
void write_field_value(JsonStream& json, const FieldValue& field);

/// The member `art`.
void write_art(JsonStream& json, const Dressing& dressing);

}  // namespace tile2d
