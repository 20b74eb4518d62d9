#include <fmt/core.h>

#include <algorithm>
#include <tile2d/content/manifest.hpp>
#include <tile2d/core/text.hpp>

#include "content/catalog/catalog_syntax.hpp"
#include "content/text/line_edits.hpp"
#include "core/match_items.hpp"

namespace tile2d {
namespace {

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
            return pair(as_value(entity.sprite));
        case EntityKey::seed_key:
            return pair(as_value(entity.key));
        case EntityKey::reserved_on:
        case EntityKey::on:
            return pair(as_value(joined_by_commas(entity.on)));
        default:
            return pair(as_value(entity.name));
    }
}

std::string game_pair_text(const std::string& key, const std::string& value, int format) {
    return fmt::format("{}={}", as_game_key(key, entity_keys_of(format)), as_value(value));
}

/// What `entity` needs beyond the pairs that `old` has, each after a space.
std::string added_pairs(const Entity& entity, const CatalogLine& old, int format) {
    const Entity defaults = default_entity(entity.id, entity.entity_class);
    const auto has = [&](EntityKey key) { return std::ranges::find(old.pairs, key, key_of) != old.pairs.end(); };
    std::string text;
    const auto add = [&](EntityKey key) {
        const std::string pair = pair_text(entity, key);
        if (key == EntityKey::entity_class || pair != pair_text(defaults, key)) text += ' ' + pair;
    };
    for (int index = 0; index < static_cast<int>(EntityKey::reserved_on); ++index) {
        if (!has(static_cast<EntityKey>(index))) add(static_cast<EntityKey>(index));
    }
    if (!has(EntityKey::reserved_on) && !has(EntityKey::on)) add(format < 2 ? EntityKey::reserved_on : EntityKey::on);
    for (const auto& [key, value] : entity.properties) {
        if (!std::get<Entity>(old.value).properties.contains(key)) text += ' ' + game_pair_text(key, value, format);
    }
    return text;
}

/// Empty when the pair goes.
std::string edited_pair(const Entity& entity, const Entity& old, const WordPair& pair, int format) {
    const EntityKey key = key_of(pair);
    if (key == EntityKey::game) {
        const auto now = entity.properties.find(pair.key);
        if (now == entity.properties.end()) return {};
        return now->second == pair.value ? std::string(pair.source) : game_pair_text(now->first, now->second, format);
    }
    std::string text = pair_text(entity, key, pair.value.starts_with('#'));
    if (pair_text(entity, key) == pair_text(old, key)) return std::string(pair.source);
    return key != EntityKey::name && text == pair.key + "=\"\"" ? "" : text;
}

/// Empty for a key that has no pair at this value.
std::string pair_text(const FieldDeclaration& field, FieldKey key) {
    const auto pair = [&](bool given, std::string_view value) {
        return given ? fmt::format("{}={}", field_keys[static_cast<int>(key)], as_value(value)) : "";
    };
    switch (key) {
        case FieldKey::type:
            return pair(true, to_string(field.type));
        case FieldKey::list:
            return pair(field.list, "1");
        case FieldKey::values:
            return pair(!field.values.empty(), joined_by_commas(field.values));
        case FieldKey::entities:
            return pair(!field.entities.empty(), joined_by_commas(field.entities));
        case FieldKey::min:
            return pair(field.min.has_value(), to_string(field.min.value_or(Fixed{})));
        case FieldKey::max:
            return pair(field.max.has_value(), to_string(field.max.value_or(Fixed{})));
        default:
            return pair(field.default_value.has_value(), field.default_value.value_or(""));
    }
}

/// `type=int[]` says two things, so a change to either spells both out.
bool pair_stays(const FieldDeclaration& field, const FieldDeclaration& old, FieldKey key) {
    if (key == FieldKey::type || key == FieldKey::list) return field.type == old.type && field.list == old.list;
    return pair_text(field, key) == pair_text(old, key);
}

std::string added_pairs(const FieldDeclaration& field, const CatalogLine& old, int /*format*/) {
    const auto* before = std::get_if<FieldDeclaration>(&old.value);
    std::string text;
    for (int index = 0; index < std::ssize(field_keys); ++index) {
        const auto key = static_cast<FieldKey>(index);
        if (std::ranges::find(old.pairs, index, &WordPair::known) != old.pairs.end()) continue;
        if (before != nullptr && pair_stays(field, *before, key)) continue;
        if (const std::string pair = pair_text(field, key); !pair.empty()) text += ' ' + pair;
    }
    return text;
}

std::string edited_pair(const FieldDeclaration& field, const FieldDeclaration& old, const WordPair& pair,
                        int /*format*/) {
    if (pair.known < 0) return std::string(pair.source);
    const auto key = static_cast<FieldKey>(pair.known);
    return pair_stays(field, old, key) ? std::string(pair.source) : pair_text(field, key);
}

/// The old line with only the words that changed replaced, so that columns lined up by hand stay so.
template <class Entry>
std::string edited_line(const Entry& entry, const std::string& id, const CatalogLine& old, int format) {
    const std::string_view old_id = old.id().source;
    std::string text(old.split.line.text.data(), old_id.data());
    text += id == old.id().text ? std::string(old_id) : as_word(id, "=");
    const char* copied = old_id.data() + old_id.size();
    for (const WordPair& pair : old.pairs) {
        if (const std::string edited = edited_pair(entry, std::get<Entry>(old.value), pair, format); !edited.empty()) {
            text.append(copied, pair.source.data()) += edited;
        }
        copied = pair.source.data() + pair.source.size();
    }
    return text + added_pairs(entry, old, format) + std::string(old.split.comment);
}

/// The lines of one keyword in the text being replaced.
struct OldEntries {
    std::vector<Line> sources;
    std::vector<OldLine> lines;
    std::vector<std::string> ids;
};

template <class Entry>
void write_entries(const std::vector<Entry>& entries, std::string Entry::*id, std::string_view keyword,
                   const OldEntries& old, int format, int bottom, LineEdits& edits) {
    std::vector<std::string> ids;
    ids.reserve(entries.size());
    for (const Entry& entry : entries) ids.push_back(entry.*id);
    const std::vector<int> origins = match_items(old.ids, ids);
    Reporter unheard("");
    std::vector<std::string> texts;
    texts.reserve(entries.size());
    for (const Entry& entry : entries) {
        const int origin = origins[texts.size()];
        const auto line = origin < 0 ? std::nullopt : read_catalog_line(old.sources[origin], format, unheard);
        texts.push_back(line
                            ? edited_line(entry, entry.*id, *line, format)
                            : fmt::format("{} {}{}", keyword, as_word(entry.*id, "="), added_pairs(entry, {}, format)));
    }
    edits.replace_list(old.lines, origins, std::move(texts), bottom);
}

}  // namespace

std::string write_catalog(const Catalog& catalog, std::string_view previous) {
    return write_catalog_for(catalog, previous, Manifest{});
}

std::string write_catalog_for(const Catalog& catalog, std::string_view previous, const Manifest& manifest) {
    Reporter unheard("");
    if (!check_text(previous, unheard)) previous = {};
    OldEntries entities;
    OldEntries fields;
    int bottom = 0;
    LineReader lines(previous);
    while (const auto line = lines.next()) {
        bottom = line->number;
        if (const auto read = read_catalog_line(*line, manifest.format, unheard)) {
            OldEntries& old = std::holds_alternative<Entity>(read->value) ? entities : fields;
            old.sources.push_back(*line);
            old.lines.push_back({line->number, read->split.comment});
            old.ids.push_back(read->id().text);
        }
    }
    LineEdits edits;
    write_entries(catalog.entities, &Entity::id, "entity", entities, manifest.format, bottom, edits);
    write_entries(catalog.fields, &FieldDeclaration::name, "field", fields, manifest.format, bottom, edits);
    return edits.apply(previous);
}

}  // namespace tile2d
