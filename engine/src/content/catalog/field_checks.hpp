#pragma once

#include <tile2d/content/catalog.hpp>
#include <tile2d/content/tile_kinds.hpp>

#include "content/catalog/catalog_index.hpp"
#include "core/reporter.hpp"

namespace tile2d {

/// Reports a value that is not of the field's type or lies outside its bounds, and then returns the problem.
Diagnostic* check_field_value(const FieldDeclaration& field, const std::string& typed, CatalogIndex& catalog,
                              Location where, Reporter& reporter);

/// The `field` lines, and each entity's `on`. `tile_names` are those of the kinds and of the world's tile types.
void check_declarations(const CatalogFile& file, std::span<const std::string_view> tile_names, Reporter& reporter);

}  // namespace tile2d
