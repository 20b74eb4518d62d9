#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "content/catalog/catalog_syntax.hpp"

namespace tile2d {
namespace {

constexpr std::array<std::string_view, 3> class_names{"monster", "prop", "loot"};

bool is_pair(const Word& word) { return word.equals != std::string::npos; }

/// Takes one pair off the front of `words`, which may have spaces round its `=` and after the commas of its value.
std::optional<EntityPair> take_pair(std::span<const Word>& words, Reporter& reporter) {
    const Word& first = words[0];
    std::size_t used = !is_pair(first) && words.size() > 1 && words[1].source.starts_with('=') ? 2 : 1;
    const Word& assignment = words[used - 1];
    if (!is_pair(assignment) || first.source.starts_with('=')) {
        reporter.error(first.location, "bad-line",
                       fmt::format("{} is not `key=value`; a value with spaces needs straight double quotes, as in "
                                   "name=\"Old coin\"",
                                   ticked(first.source)));
        words = {};
        return std::nullopt;
    }
    EntityPair pair{.key_text = first.text.substr(0, first.equals),
                    .value = assignment.text.substr(assignment.equals + 1),
                    .location = first.location};
    const auto goes_on = [&] {
        const std::string_view last = words[used - 1].source;
        return (pair.value.empty() && last.ends_with('=')) || last.ends_with(',');
    };
    const auto starts_pair = [&](std::size_t i) {
        return is_pair(words[i]) || (i + 1 < words.size() && words[i + 1].source.starts_with('='));
    };
    while (used < words.size() && goes_on() && !starts_pair(used)) {
        pair.value += (pair.value.empty() ? "" : " ") + words[used++].text;
    }
    const std::string_view last = words[used - 1].source;
    pair.source = {first.source.data(), last.data() + last.size()};
    if (const int index = index_among(pair.key_text, entity_keys); index >= 0 && !first.starts_quoted()) {
        pair.key = static_cast<EntityKey>(index);
        pair.key_text = entity_keys[index];
    }
    words = words.subspan(used);
    return pair;
}

EntityClass read_class(const EntityLine& line, Reporter& reporter) {
    const auto pair = std::ranges::find(line.pairs, EntityKey::entity_class, &EntityPair::key);
    if (pair == line.pairs.end()) {
        reporter.error(
            line.id().location, "missing-key",
            fmt::format("{} has no class; add class=monster, class=prop or class=loot", ticked(line.id().text)));
        return EntityClass::prop;
    }
    if (const int index = index_among(pair->value, class_names); index >= 0) return static_cast<EntityClass>(index);
    suggest(reporter.error(pair->location, "bad-value", fmt::format("unknown class {}", ticked(pair->value))),
            pair->value, nearest_word(pair->value, class_names), "use " + one_of(class_names));
    return EntityClass::prop;
}

void read_entity_color(const EntityPair& pair, Color& color, Reporter& reporter) {
    if (const auto parsed = parse_color(pair.value)) {
        color = *parsed;
        return;
    }
    reporter.error(pair.location, "bad-value",
                   fmt::format("color must be `r,g,b` from 0 to 255 or `#rrggbb`, right after the `=`, not {}",
                               ticked(pair.value)));
}

void read_pair(const EntityPair& pair, Entity& entity, Reporter& reporter) {
    const TypedValue value{pair.key_text, pair.value, pair.location, reporter};
    switch (pair.key) {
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
        case EntityKey::game:
            check_game_key(pair.key_text, pair.source.starts_with('"'), pair.location, entity_keys, reporter);
            entity.properties[pair.key_text] = pair.value;
    }
}

bool names_an_entity(const std::vector<Word>& words, Reporter& reporter) {
    constexpr std::array<std::string_view, 1> keyword{"entity"};
    if (index_among(words[0].text, keyword) < 0) {
        suggest(reporter.error(words[0].location, "bad-line",
                               fmt::format("a catalog line starts with `entity`, not {}", ticked(words[0].text))),
                words[0].text, nearest_word(words[0].text, keyword), "keep each entity on one line");
        return false;
    }
    if (words.size() > 1 && !is_pair(words[1])) return true;
    reporter.error(words[0].location, "bad-line", "the id is missing; write it like `entity rat class=monster`");
    return false;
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

std::optional<EntityLine> read_entity_line(const Line& line, Reporter& reporter) {
    EntityLine read{split_words(line, reporter)};
    if (read.split.words.empty() || !names_an_entity(read.split.words, reporter)) return std::nullopt;
    std::set<std::pair<EntityKey, std::string>> given;
    for (auto rest = std::span<const Word>(read.split.words).subspan(2); !rest.empty();) {
        auto pair = take_pair(rest, reporter);
        if (!pair) break;
        if (given.emplace(pair->key, pair->key_text).second) {
            read.pairs.push_back(std::move(*pair));
        } else {
            report_duplicate_key(pair->key_text, pair->location, line.number, reporter);
        }
    }
    read.entity = default_entity(read.id().text, read_class(read, reporter));
    for (const EntityPair& pair : read.pairs) read_pair(pair, read.entity, reporter);
    return read;
}

CatalogFile read_catalog(std::string path, std::string text) {
    CatalogFile file{std::move(path), std::move(text)};
    Reporter reporter(file.path);
    std::vector<Entity>& entities = file.value.entities;
    LineReader lines(
        check_text(file.text, reporter) && check_entry_count(file.text, reporter) ? std::string_view(file.text) : "");
    for (auto line = lines.next(); line && !(reporter.failed() && reporter.full()); line = lines.next()) {
        auto read = read_entity_line(*line, reporter);
        if (!read) continue;
        const std::string pointer = fmt::format("/entities/{}", entities.size());
        file.places.add(pointer, read->id().location);
        for (const EntityPair& pair : read->pairs) {
            if (pair.key != EntityKey::game)
                file.places.add(fmt::format("{}/{}", pointer, pair.key_text), pair.location);
        }
        entities.push_back(std::move(read->entity));
    }
    file.parsed = !reporter.failed();
    file.diagnostics = reporter.take();
    return file;
}

}  // namespace tile2d
