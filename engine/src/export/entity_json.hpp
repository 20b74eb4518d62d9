#pragma once

#include <tile2d/content/catalog.hpp>
#include <tile2d/core/json_stream.hpp>

// Members that the floor and the world JSON share.
namespace tile2d {

void write_properties(JsonStream& json, const Properties& properties);

/// What a game must know of an entity without reading the catalog.
void write_catalog_members(JsonStream& json, const Entity& entity);

}  // namespace tile2d
