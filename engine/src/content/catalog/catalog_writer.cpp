#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/text.hpp>

#include "content/catalog/catalog_syntax.hpp"
#include "content/text/line_edits.hpp"
#include "core/match_items.hpp"

namespace tile2d {
namespace {

/// A value that ends in a comma would take in the next word.
std::string as_entity_value(std::string_view text) { return as_word(text, text.ends_with(',') ? "," : ""); }

std::string pair_text(const Entity& entity, EntityKey key, bool hex_color = false) {
    const auto pair = [&](const auto& value) {
        return fmt::format("{}={}", entity_keys[static_cast<int>(key)], value);
    };
    switch (key) {
        case EntityKey::entity_class:
            return pair(to_string(entity.entity_class));
        case EntityKey::tier:
            return pair(entity.tier);
        case EntityKey::depth:
            return pair(entity.depth.first);
        case EntityKey::last_depth:
            return pair(entity.depth.last);
        case EntityKey::danger:
            return pair(to_string(entity.danger));
        case EntityKey::weight:
            return pair(entity.weight);
        case EntityKey::blocks:
            return pair(entity.blocks ? 1 : 0);
        case EntityKey::radius:
            return pair(to_string(entity.radius));
        case EntityKey::color:
            return pair(hex_color ? to_hex(entity.color)
                                  : fmt::format("{},{},{}", entity.color.r, entity.color.g, entity.color.b));
        case EntityKey::sprite:
            return pair(as_entity_value(entity.sprite));
        default:
            return pair(as_entity_value(entity.name));
    }
}

std::string game_pair_text(const std::string& key, const std::string& value) {
    return fmt::format("{}={}", as_game_key(key, entity_keys), as_entity_value(value));
}

/// What `entity` needs beyond the pairs that `old` has, each after a space.
std::string added_pairs(const Entity& entity, const EntityLine& old) {
    const Entity defaults = default_entity(entity.id, entity.entity_class);
    std::string text;
    for (int index = 0; index < std::ssize(entity_keys); ++index) {
        const auto key = static_cast<EntityKey>(index);
        if (std::ranges::find(old.pairs, key, &EntityPair::key) != old.pairs.end()) continue;
        const std::string pair = pair_text(entity, key);
        if (key == EntityKey::entity_class || pair != pair_text(defaults, key)) text += ' ' + pair;
    }
    for (const auto& [key, value] : entity.properties) {
        if (!old.entity.properties.contains(key)) text += ' ' + game_pair_text(key, value);
    }
    return text;
}

/// Empty when the pair goes.
std::string edited_pair(const Entity& entity, const Entity& old, const EntityPair& pair) {
    if (pair.key == EntityKey::game) {
        const auto now = entity.properties.find(pair.key_text);
        if (now == entity.properties.end()) return {};
        return now->second == pair.value ? std::string(pair.source) : game_pair_text(now->first, now->second);
    }
    if (pair_text(entity, pair.key) == pair_text(old, pair.key)) return std::string(pair.source);
    if (pair.key == EntityKey::sprite && entity.sprite.empty()) return {};
    return pair_text(entity, pair.key, pair.value.starts_with('#'));
}

/// The old line with only the words that changed replaced, so that columns lined up by hand stay so.
std::string edited_entity_line(const Entity& entity, const EntityLine& old) {
    const std::string_view id = old.id().source;
    std::string text(old.split.line.text.data(), id.data());
    text += entity.id == old.entity.id ? std::string(id) : as_word(entity.id, "=");
    const char* copied = id.data() + id.size();
    for (const EntityPair& pair : old.pairs) {
        if (const std::string edited = edited_pair(entity, old.entity, pair); !edited.empty()) {
            text.append(copied, pair.source.data()) += edited;
        }
        copied = pair.source.data() + pair.source.size();
    }
    return text + added_pairs(entity, old) + std::string(old.split.comment);
}

}  // namespace

std::string write_catalog(const Catalog& catalog, std::string_view previous) {
    Reporter unheard("");
    if (!check_text(previous, unheard)) previous = {};
    std::vector<Line> sources;
    std::vector<OldLine> old_lines;
    std::vector<std::string> old_ids;
    int bottom = 0;
    LineReader lines(previous);
    while (const auto line = lines.next()) {
        bottom = line->number;
        if (const auto read = read_entity_line(*line, unheard)) {
            sources.push_back(*line);
            old_lines.push_back({line->number, read->split.comment});
            old_ids.push_back(read->entity.id);
        }
    }

    std::vector<std::string> ids;
    for (const Entity& entity : catalog.entities) ids.push_back(entity.id);
    const std::vector<int> origins = match_items(old_ids, ids);
    std::vector<std::string> texts;
    for (const Entity& entity : catalog.entities) {
        const int origin = origins[texts.size()];
        const auto old = origin < 0 ? std::nullopt : read_entity_line(sources[origin], unheard);
        texts.push_back(old ? edited_entity_line(entity, *old)
                            : fmt::format("entity {}{}", as_word(entity.id, "="), added_pairs(entity, {})));
    }
    LineEdits edits;
    edits.replace_list(old_lines, origins, std::move(texts), bottom);
    return edits.apply(previous);
}

}  // namespace tile2d
