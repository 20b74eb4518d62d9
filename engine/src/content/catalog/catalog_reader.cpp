#include <fmt/core.h>

#include <algorithm>
#include <tile2d/content/manifest.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "content/catalog/catalog_syntax.hpp"

namespace tile2d {
namespace {

constexpr std::array<std::string_view, 4> class_names{"monster", "prop", "loot", "marker"};
constexpr std::string_view upgrade_advice = "that needs format 2, so run `tile2d_editor upgrade`";

EntityClass read_class(const CatalogLine& line, int format, Reporter& reporter) {
    const auto pair = std::ranges::find(line.pairs, EntityKey::entity_class, key_of);
    if (pair == line.pairs.end()) {
        reporter.error(
            line.id().location, "missing-key",
            fmt::format("{} has no class; add class=monster, class=prop or class=loot", ticked(line.id().text)));
        return EntityClass::prop;
    }
    const auto names = std::span(class_names).first(format < 2 ? 3 : class_names.size());
    if (const int index = index_among(pair->value, names); index >= 0) return static_cast<EntityClass>(index);
    suggest(reporter.error(pair->location, "bad-value", fmt::format("unknown class {}", ticked(pair->value))),
            pair->value, nearest_word(pair->value, names),
            index_among(pair->value, class_names) >= 0 ? std::string(upgrade_advice) : "use " + one_of(names));
    return EntityClass::prop;
}

void read_entity_color(const WordPair& pair, Color& color, Reporter& reporter) {
    if (const auto parsed = parse_color(pair.value)) {
        color = *parsed;
        return;
    }
    reporter.error(pair.location, "bad-value",
                   fmt::format("color must be `r,g,b` from 0 to 255 or `#rrggbb`, right after the `=`, not {}",
                               ticked(pair.value)));
}

void read_pair(const WordPair& pair, int format, Entity& entity, Reporter& reporter) {
    const TypedValue value = pair.typed(reporter);
    switch (key_of(pair)) {
        case EntityKey::entity_class:
            break;
        case EntityKey::tier:
            value.read(entity.tier, 0, limits::tier);
            break;
        case EntityKey::depth:
            value.read(entity.depth.first, 1, limits::depth);
            break;
        case EntityKey::last_depth:
            value.read(entity.depth.last, 0, limits::depth);
            break;
        case EntityKey::danger:
            value.read(entity.danger, limits::danger);
            break;
        case EntityKey::weight:
            value.read(entity.weight, 0, limits::weight);
            break;
        case EntityKey::blocks:
            value.read(entity.blocks);
            break;
        case EntityKey::radius:
            value.read(entity.radius, limits::entity_radius);
            break;
        case EntityKey::color:
            read_entity_color(pair, entity.color, reporter);
            break;
        case EntityKey::sprite:
            entity.sprite = pair.value;
            break;
        case EntityKey::name:
            entity.name = pair.value;
            break;
        case EntityKey::seed_key:
            entity.key = pair.value;
            break;
        case EntityKey::reserved_on:
        case EntityKey::on:
            if (!entity.on.empty()) report_duplicate_key("on", pair.location, pair.location.line, reporter);
            entity.on = split_at_commas(pair.value);
            break;
        case EntityKey::game:
            check_game_key(pair.key, pair.quoted(), pair.location, entity_keys_of(format), reporter);
            entity.properties[pair.key] = pair.value;
    }
}

enum class CatalogLineKind : std::uint8_t { entity, field };

std::optional<CatalogLineKind> kind_of_line(const std::vector<Word>& words, int format, Reporter& reporter) {
    constexpr std::array<std::string_view, 2> all_keywords{"entity", "field"};
    const auto keywords = std::span(all_keywords).first(format < 2 ? 1 : 2);
    const int index = index_among(words[0].text, keywords);
    if (index < 0) {
        suggest(reporter.error(
                    words[0].location, "bad-line",
                    fmt::format("a catalog line starts with {}, not {}", one_of(keywords), ticked(words[0].text))),
                words[0].text, nearest_word(words[0].text, keywords),
                index_among(words[0].text, all_keywords) >= 0 ? upgrade_advice : "keep each entity on one line");
        return std::nullopt;
    }
    if (words.size() > 1 && words[1].equals == std::string::npos) return static_cast<CatalogLineKind>(index);
    reporter.error(words[0].location, "bad-line",
                   index == 0 ? "the id is missing; write it like `entity rat class=monster`"
                              : "the name is missing; write it like `field wave type=int`");
    return std::nullopt;
}

/// Before any line is read, so that a long catalog is refused at once.
bool check_entry_count(std::string_view text, Reporter& reporter) {
    int entries = 0;
    LineReader lines(text);
    while (const auto line = lines.next()) {
        const std::string_view content = trimmed(line->text);
        if (content.empty() || content.starts_with('#') || ++entries <= limits::catalog_entries) continue;
        reporter.error(line->at(0), "too-many",
                       fmt::format("the catalog is longer than the limit of {} entries", limits::catalog_entries));
        return false;
    }
    return true;
}

}  // namespace

std::string_view to_string(EntityClass entity_class) { return class_names[static_cast<int>(entity_class)]; }

const Entity* Catalog::find(std::string_view id) const {
    const auto entity = std::ranges::find(entities, id, &Entity::id);
    return entity == entities.end() ? nullptr : &*entity;
}

Entity default_entity(std::string id, EntityClass entity_class) {
    Entity entity{.id = std::move(id), .entity_class = entity_class};
    entity.name = entity.id;
    if (entity_class == EntityClass::monster) entity.danger = Fixed::whole(1);
    return entity;
}

std::optional<CatalogLine> read_catalog_line(const Line& line, int format, Reporter& reporter) {
    CatalogLine read{split_words(line, reporter)};
    const auto kind = read.split.words.empty() ? std::nullopt : kind_of_line(read.split.words, format, reporter);
    if (!kind) return std::nullopt;
    const auto rest = std::span<const Word>(read.split.words).subspan(2);
    if (kind == CatalogLineKind::field) {
        read.pairs = read_field_pairs(rest, reporter);
        read.value = read_field_declaration(read, reporter);
        return read;
    }
    read.pairs = read_pairs(rest, entity_keys_of(format), reporter);
    Entity entity = default_entity(read.id().text, read_class(read, format, reporter));
    for (const WordPair& pair : read.pairs) read_pair(pair, format, entity, reporter);
    read.value = std::move(entity);
    return read;
}

CatalogFile read_catalog(std::string path, std::string text) {
    return read_catalog_for(std::move(path), std::move(text), Manifest{});
}

CatalogFile read_catalog_for(std::string path, std::string text, const Manifest& manifest) {
    CatalogFile file{std::move(path), std::move(text)};
    Reporter reporter(file.path);
    Catalog& catalog = file.value;
    LineReader lines(
        check_text(file.text, reporter) && check_entry_count(file.text, reporter) ? std::string_view(file.text) : "");
    for (auto line = lines.next(); line && !(reporter.failed() && reporter.full()); line = lines.next()) {
        auto read = read_catalog_line(*line, manifest.format, reporter);
        if (!read) continue;
        Entity* const entity = std::get_if<Entity>(&read->value);
        const std::string pointer = entity ? fmt::format("/entities/{}", catalog.entities.size())
                                           : fmt::format("/fields/{}", catalog.fields.size());
        file.places.add(pointer, read->id().location);
        for (const WordPair& pair : read->pairs) {
            if (pair.known >= 0)
                file.places.add(fmt::format("{}/{}", pointer, pair.key == "tile2d.on" ? "on" : pair.key),
                                pair.location);
        }
        if (entity) {
            catalog.entities.push_back(std::move(*entity));
        } else {
            catalog.fields.push_back(std::get<FieldDeclaration>(std::move(read->value)));
        }
    }
    file.parsed = !reporter.failed();
    file.diagnostics = reporter.take();
    return file;
}

}  // namespace tile2d
