#pragma once

#include <string>
#include <tile2d/content/catalog.hpp>

// Members that the floor and the world JSON share. Each starts with its comma.
namespace tile2d {

std::string properties_member(const Properties& properties);

/// What a game must know of an entity without reading the catalog.
std::string catalog_members(const Entity& entity);

}  // namespace tile2d
