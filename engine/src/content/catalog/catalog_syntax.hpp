#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <tile2d/content/catalog.hpp>
#include <vector>

#include "content/text/words.hpp"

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
    /// Any other key.
    game,
};

inline constexpr std::array<std::string_view, 11> entity_keys{
    "class", "tier", "depth", "last_depth", "danger", "weight", "blocks", "radius", "color", "sprite", "name"};

struct EntityPair {
    EntityKey key = EntityKey::game;
    std::string key_text;
    std::string value;
    /// As typed, from the key to the end of the value: a view into the line.
    std::string_view source;
    Location location;
};

struct EntityLine {
    WordLine split;
    std::vector<EntityPair> pairs;
    Entity entity;

    const Word& id() const { return split.words[1]; }
};

/// Nothing for a blank line, a comment, or a line too faulty to name an entity.
std::optional<EntityLine> read_entity_line(const Line& line, Reporter& reporter);

/// The entity that a line with only this id and class stands for.
Entity default_entity(std::string id, EntityClass entity_class);

}  // namespace tile2d
