#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tile2d/content/depth_range.hpp>
#include <tile2d/content/properties.hpp>
#include <tile2d/content/source_file.hpp>
#include <tile2d/core/color.hpp>
#include <tile2d/core/fixed.hpp>
#include <vector>

namespace tile2d {

struct Manifest;

/// A marker takes no space, so it may overlap anything.
enum class EntityClass : std::uint8_t { monster, prop, loot, marker };

/// The enumerator's name.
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
    /// `tile2d.key`. Empty until a rename pins it; see seed_key().
    std::string key;
    /// What it may stand on: `floor`, `wall`, `any`, `ground` or the names of kinds. Empty is `floor`.
    std::vector<std::string> on;

    /// What the generator hashes and sorts by.
    const std::string& seed_key() const { return key.empty() ? id : key; }

    friend bool operator==(const Entity&, const Entity&) = default;
};

/// A marker never does, whatever its `blocks` says.
inline bool blocks_way(const Entity& entity) { return entity.blocks && entity.entity_class != EntityClass::marker; }

enum class FieldType : std::uint8_t {
    integer,
    number,
    boolean,
    text,
    color,
    choice,
    entity,
    direction,
    cell,
    reference
};

/// As the catalog spells it: `int`, `enum`, `ref`.
std::string_view to_string(FieldType type);

/// Gives a type to a field of spawn points.
struct FieldDeclaration {
    std::string name;
    FieldType type = FieldType::text;
    bool list = false;
    /// The ids of the entities that have it; empty for all.
    std::vector<std::string> entities;
    /// As typed.
    std::optional<std::string> default_value;
    std::optional<Fixed> min;
    std::optional<Fixed> max;
    /// Of FieldType::choice.
    std::vector<std::string> values;

    friend bool operator==(const FieldDeclaration&, const FieldDeclaration&) = default;
};

struct Catalog {
    /// In file order, which no result depends on.
    std::vector<Entity> entities;
    std::vector<FieldDeclaration> fields;

    /// Null for an unknown id.
    const Entity* find(std::string_view id) const;

    friend bool operator==(const Catalog&, const Catalog&) = default;
};

/// Its `places` are `/entities/N` and `/fields/N`, and `/KEY` below each.
using CatalogFile = SourceFile<Catalog>;

/// Reads a catalog in the format of `manifest`.
CatalogFile read_catalog_for(std::string path, std::string text, const Manifest& manifest);

/// The text of `catalog`, with the comments, order, spacing and line ends of `previous`.
std::string write_catalog_for(const Catalog& catalog, std::string_view previous, const Manifest& manifest);

/// The same in format 1.
CatalogFile read_catalog(std::string path, std::string text);
std::string write_catalog(const Catalog& catalog, std::string_view previous = {});

}  // namespace tile2d
