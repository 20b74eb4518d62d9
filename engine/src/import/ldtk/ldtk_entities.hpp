#pragma once

#include <tile2d/core/vec2.hpp>

#include "import/ldtk/ldtk_definitions.hpp"

namespace tile2d {

SourceEntity read_ldtk_entity_kind(const JsonField& definition, const LdtkDefinitions& definitions);

/// Where the entities of one layer lie among the cells of the room.
struct LdtkPlacing {
    /// In pixels.
    Point offset;
    int grid = 1;
    Size cell;
};

SourceObject read_ldtk_entity(const SourceDocument& document, const JsonField& instance,
                              const LdtkDefinitions& definitions, LdtkPlacing placing);

/// One of the `fieldInstances` of an entity or a level. It has no items for null.
SourceField read_ldtk_field(const JsonField& instance, const LdtkDefinitions& definitions, LdtkPlacing placing);

}  // namespace tile2d
