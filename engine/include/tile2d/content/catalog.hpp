#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tile2d/content/depth_range.hpp>
#include <tile2d/content/properties.hpp>
#include <tile2d/content/source_file.hpp>
#include <tile2d/core/color.hpp>
#include <tile2d/core/fixed.hpp>
#include <vector>

namespace tile2d {

enum class EntityClass : std::uint8_t { monster, prop, loot };

/// `monster`, `prop` or `loot`.
std::string_view to_string(EntityClass entity_class);

struct Entity {
    std::string id;
    EntityClass entity_class = EntityClass::prop;
    /// The label. The reader fills in the id when the file gives none.
    std::string name;
    DepthRange depth;
    /// The reader's default is 1 for monsters.
    Fixed danger;
    int tier = 1;
    /// How often it is laid as floor loot.
    int weight = 1;
    bool blocks = false;
    /// In tiles.
    Fixed radius{3500};
    Color color{200, 200, 200};
    std::string sprite;
    Properties properties;

    friend bool operator==(const Entity&, const Entity&) = default;
};

struct Catalog {
    /// In file order, which no result depends on.
    std::vector<Entity> entities;

    /// Null for an unknown id.
    const Entity* find(std::string_view id) const;

    friend bool operator==(const Catalog&, const Catalog&) = default;
};

using CatalogFile = SourceFile<Catalog>;

CatalogFile read_catalog(std::string path, std::string text);

/// The text of `catalog`, with the comments, order, spacing and line ends of `previous`.
std::string write_catalog(const Catalog& catalog, std::string_view previous = {});

}  // namespace tile2d
