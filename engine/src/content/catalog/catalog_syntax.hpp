#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <tile2d/content/catalog.hpp>
#include <variant>
#include <vector>

#include "content/text/pairs.hpp"

// What the reader and the writer of the catalog share.
namespace tile2d {

/// In the order in which a new line lists them.
enum class EntityKey : std::uint8_t {
    entity_class,
    tier,
    depth,
    last_depth,
    danger,
    weight,
    blocks,
    radius,
    color,
    sprite,
    name,
    seed_key,
    /// How format 1 spells `on`.
    reserved_on,
    on,
    /// Any other key.
    game,
};

inline constexpr std::array<std::string_view, 14> entity_keys{
    "class",  "tier",  "depth",  "last_depth", "danger",     "weight",    "blocks",
    "radius", "color", "sprite", "name",       "tile2d.key", "tile2d.on", "on"};

constexpr std::span<const std::string_view> entity_keys_of(int format) {
    return std::span(entity_keys).first(entity_keys.size() - (format < 2 ? 1 : 0));
}

inline EntityKey key_of(const WordPair& pair) {
    return pair.known < 0 ? EntityKey::game : static_cast<EntityKey>(pair.known);
}

/// In the order in which a new line lists them.
enum class FieldKey : std::uint8_t { type, list, values, entities, min, max, default_value };

inline constexpr std::array<std::string_view, 7> field_keys{"type", "list", "values", "for", "min", "max", "default"};

/// An `entity` or a `field` line.
struct CatalogLine {
    WordLine split;
    std::vector<WordPair> pairs;
    std::variant<Entity, FieldDeclaration> value;

    /// The entity's id or the field's name.
    const Word& id() const { return split.words[1]; }
};

/// Nothing for a blank line, a comment, or a line too faulty to name an entity or a field.
std::optional<CatalogLine> read_catalog_line(const Line& line, int format, Reporter& reporter);

/// The word `list` alone counts as `list=1`.
std::vector<WordPair> read_field_pairs(std::span<const Word> words, Reporter& reporter);
FieldDeclaration read_field_declaration(const CatalogLine& line, Reporter& reporter);

/// The entity that a line with only this id and class stands for.
Entity default_entity(std::string id, EntityClass entity_class);

}  // namespace tile2d
