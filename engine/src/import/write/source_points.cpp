#include "import/write/source_points.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tile2d/content/fields.hpp>
#include <tile2d/content/room_shape.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/render/png.hpp>

#include "import/names.hpp"
#include "import/room_settings.hpp"
#include "import/source_document.hpp"
#include "import/write/merge.hpp"

namespace tile2d {
namespace {

constexpr const char* catalog_origin = "Tiled and LDtk";

/// A spawn line keeps three words for itself, and a key holds no space.
std::string field_name_for(std::string name) {
    std::ranges::replace_if(
        name, [](char c) { return c == '=' || c == '"' || c == '#' || static_cast<unsigned char>(c) <= ' '; }, '_');
    const bool taken =
        name.empty() || equal_folded(name, "name") || equal_folded(name, "size") || equal_folded(name, "group");
    return taken ? "source_" + name : name;
}

std::string typed_value(const FieldDeclaration& field, const std::vector<std::string>& items) {
    if (!field.list || field.type == FieldType::cell)
        return fmt::format("{}", fmt::join(items, field.type == FieldType::cell ? ";" : ","));
    return write_field({.list = true}, std::vector<FieldItem>(items.begin(), items.end()));
}

/// Tiled has no type for a list or a cell, so our own export writes them as JSON in a string.
void unpack_exported(SourceField& field, const FieldDeclaration& known) {
    const bool text = field.declaration.type == FieldType::text && field.items.size() == 1;
    if (!text || (!known.list && known.type != FieldType::cell)) return;
    const std::string json = field.items[0];
    JsonReader reader("", json);
    const JsonField root = reader.root();
    if (!root.is(JsonKind::array)) return;
    field = {known};
    for (const JsonField& item : known.list ? root.items(most_source_entries) : std::vector{root}) {
        Point cell;
        if (item.is(JsonKind::array) && item.read_pair(cell.x, cell.y, -farthest_source_cell, farthest_source_cell)) {
            field.items.push_back(fmt::format("{},{}", cell.x, cell.y));
        } else if (item) {
            field.items.push_back(spelling_of(item));
        }
    }
}

/// What the project may know an object by, the best first.
std::vector<std::string> labels_of(const SourceObject& object) {
    std::vector<std::string> labels = object.classes;
    if (!object.name.empty()) labels.insert(labels.begin(), object.name);
    return labels;
}

/// `chance` and `weight` are the two properties that mean something to a spawn point.
bool sets_odds(const SourceField& field, SpawnPoint& point) {
    if (field.items.size() != 1) return false;
    const auto chance = equal_folded(field.declaration.name, "chance") ? parse_chance(field.items[0]) : std::nullopt;
    const std::int64_t weight =
        equal_folded(field.declaration.name, "weight") ? parse_integer(field.items[0]).value_or(0) : 0;
    if (chance) point.chance = *chance;
    if (weight > 0 && weight <= limits::weight) point.table[0].weight = static_cast<int>(weight);
    return chance || (weight > 0 && weight <= limits::weight);
}

}  // namespace

SourcePoints::SourcePoints(ImportWork& work)
    : work_(work),
      earlier_(read_catalog_for("", work.imported_version(work.project.catalog.text, catalog_origin).value_or(""),
                                work.manifest)
                   .value) {}

std::string SourcePoints::known_id(const std::vector<std::string>& labels) const {
    for (const std::string& label : labels) {
        const std::string plain = plain_name(label, label);
        for (const Entity& entity : work_.project.catalog.value.entities) {
            if (equal_folded(entity.id, label) || equal_folded(entity.seed_key(), plain)) return entity.id;
        }
    }
    return "";
}

Entity* SourcePoints::imported(const std::string& id) {
    const auto found = std::ranges::find(catalog_.entities, id, &Entity::id);
    return found == catalog_.entities.end() ? nullptr : &*found;
}

std::string SourcePoints::add_entity(const std::string& label, Entity entity, const SourcePicture& sprite,
                                     SourcePictures& pictures) {
    entity.id = known_id({label});
    if (!entity.id.empty() && earlier_.find(entity.id) == nullptr) return entity.id;
    if (entity.id.empty()) entity.id = plain_name(label, "object");
    for (const Entity& other : catalog_.entities) {
        if (equal_folded(other.id, entity.id)) return other.id;
    }
    entity.name = entity.id;
    entity.danger = Fixed::whole(entity.entity_class == EntityClass::monster ? 1 : 0);
    // Other maps may need the room that an earlier import made for it.
    if (const Entity* before = earlier_.find(entity.id)) {
        entity.on = before->on;
        if (before->entity_class == EntityClass::marker) entity.entity_class = EntityClass::marker;
    }
    if (const Framebuffer pixels = pictures.pixels_of(sprite); !pixels.cells().empty()) {
        const std::string folder = path_in(work_.manifest.sprites, "imported");
        entity.sprite =
            "imported/" + to_utf8(to_path(work_.place_image(folder, entity.id, entity.id, write_png(pixels))).stem());
    }
    return catalog_.entities.emplace_back(std::move(entity)).id;
}

void SourcePoints::declare(FieldDeclaration field, const std::string& id) {
    field.name = field_name_for(field.name);
    field.entities = {id};
    const auto same = std::ranges::find_if(catalog_.fields, [&](const FieldDeclaration& other) {
        return other.name == field.name && other.entities == field.entities;
    });
    if (same == catalog_.fields.end()) {
        const bool own = find_field(work_.project.catalog.value, field.name, id) != nullptr &&
                         find_field(earlier_, field.name, id) == nullptr;
        if (!own) catalog_.fields.push_back(std::move(field));
    } else if (same->type != field.type || same->list != field.list) {
        // Objects of one class may disagree on a property's type.
        const auto numeric = [](FieldType type) { return type == FieldType::integer || type == FieldType::number; };
        *same = {.name = field.name,
                 .type = numeric(same->type) && numeric(field.type) ? FieldType::number : FieldType::text,
                 .list = same->list && field.list,
                 .entities = {id}};
    } else if (same->values != field.values) {
        for (const std::string& value : field.values) {
            if (std::ranges::count(same->values, value) == 0) same->values.push_back(value);
        }
    }
}

void SourcePoints::add_entities(const Source& source, SourcePictures& pictures) {
    for (const SourceEntity& kind : source.entities) {
        const std::string id = add_entity(kind.entity.id, kind.entity, kind.sprite, pictures);
        for (const FieldDeclaration& field : kind.fields) declare(field, id);
    }
}

void SourcePoints::add_field(const SourceLevel& level, const SourceObject& object, const SourceField& field,
                             const std::map<std::string, std::string>& names, SpawnPoint& point) {
    FieldDeclaration declaration = field.declaration;
    const auto lose = [&](std::string_view what, std::string_view why) {
        work_.log.lose(level.path, object.location,
                       fmt::format("{} {} of {} at {},{} in {}; {}", what, ticked(declaration.name),
                                   ticked(point.table[0].id), point.cell.x, point.cell.y, ticked(level.name), why));
    };
    const std::string name = field_name_for(declaration.name);
    if (point.fields.contains(name)) return lose("the property", "another one became the field " + ticked(name));
    const FieldDeclaration* const declared = find_field(catalog_, name, point.table[0].id);
    if (field.has_null && declaration.list) lose("the null items of", "the list closes up");
    if (field.has_null && declared != nullptr && declared->default_value) lose("the null in", "it has its default");
    std::vector<std::string> items;
    for (const std::string& item : field.items) {
        if (declaration.type != FieldType::reference) {
            items.push_back(item);
        } else if (names.contains(item)) {
            items.push_back(names.at(item));
        } else {
            lose("the target of", "a reference stays within its room");
        }
    }
    // LDtk keeps a value in its levels after it has left its enum.
    for (const std::string& item : items) {
        if (declaration.type == FieldType::choice && std::ranges::count(declaration.values, item) == 0)
            declaration.values.push_back(item);
    }
    const std::string typed = typed_value(declaration, items);
    if (!items.empty() && !read_field(declaration, typed))
        declaration = {.name = declaration.name, .list = declaration.list};
    declare(declaration, point.table[0].id);
    if (!items.empty() || (declaration.list && declaration.default_value)) point.fields[name] = typed;
}

void SourcePoints::list_other_sprite(const SourceLevel& level, const SourceObject& object, const std::string& id) {
    if (object.sprite.image.empty()) return;
    const SourcePicture& first = sprites_.try_emplace(id, object.sprite).first->second;
    if (first.image != object.sprite.image || first.part != object.sprite.part)
        work_.log.lose(
            level.path, object.location,
            fmt::format("the other tiles of {}; an entity has one sprite, so give each tile a class of its own",
                        ticked(id)));
}

void SourcePoints::unpack_exported_fields(std::vector<SourceObject>& objects) const {
    for (SourceObject& object : objects) {
        const std::string id = known_id(labels_of(object));
        for (SourceField& field : object.fields) {
            if (const auto* known = find_field(work_.project.catalog.value, field.declaration.name, id))
                unpack_exported(field, *known);
        }
    }
}

std::vector<std::string> SourcePoints::add_points(const Source& source, const SourceLevel& level,
                                                  SourcePictures& pictures, Room& room) {
    std::vector<SourceObject> objects = level.objects;
    if (source.hand_painted) unpack_exported_fields(objects);
    std::set<std::string> referred_to;
    for (const SourceObject& object : objects) {
        for (const SourceField& field : object.fields) {
            if (field.declaration.type == FieldType::reference)
                referred_to.insert(field.items.begin(), field.items.end());
        }
    }
    NamePool pool;
    std::map<std::string, std::string> names;
    std::vector<const SourceObject*> placed;
    for (const SourceObject& object : objects) {
        std::string label = known_id(labels_of(object));
        if (label.empty() || earlier_.find(label) != nullptr)
            label = !object.classes.empty() ? object.classes[0] : !object.name.empty() ? object.name : object.stand_in;
        Rect area = intersection(object.area, room.tiles.bounds());
        if (area.empty()) {
            work_.log.lose(level.path, object.location,
                           fmt::format("{} at {},{}, which lies outside {}", ticked(label), object.cell.x,
                                       object.cell.y, ticked(level.name)));
            continue;
        }
        const bool shape = object.drawing || (object.sprite.image.empty() && area.size() != Size{1, 1});
        const std::string id = add_entity(
            label, {.entity_class = guess_entity_class(label, shape ? EntityClass::marker : EntityClass::prop)},
            object.sprite, pictures);
        list_other_sprite(level, object, id);
        SpawnPoint point{.cell = area.origin(), .table = {{id}}, .size = area.size()};
        const bool named = !object.name.empty() && !equal_folded(plain_name(object.name, ""), id);
        if (named || referred_to.contains(object.id))
            names[object.id] = point.name = pool.take(plain_name(object.name, id));
        room.spawns.push_back(std::move(point));
        placed.push_back(&object);
    }
    std::vector<std::string> ids;
    for (std::size_t i = 0; i < placed.size(); ++i) {
        ids.push_back(placed[i]->id);
        for (const SourceField& field : placed[i]->fields) {
            // In LDtk every field is declared for the game.
            if (!source.hand_painted || !sets_odds(field, room.spawns[i]))
                add_field(level, *placed[i], field, names, room.spawns[i]);
        }
    }
    make_room_for_points(level, room);
    return ids;
}

/// The source let its objects lie anywhere, so the entries that are made for them allow what was drawn.
void SourcePoints::make_room_for_points(const SourceLevel& level, const Room& room) {
    const auto make_marker = [&](Entity* entity, Point cell, std::string_view why) {
        if (entity == nullptr || entity->entity_class == EntityClass::marker) return;
        entity->entity_class = EntityClass::marker;
        work_.log.add({Severity::warning,
                       level.path,
                       {},
                       "imported-as-marker",
                       fmt::format("{} is a marker, which takes no space, since the one at {},{} in {} {}",
                                   ticked(entity->id), cell.x, cell.y, ticked(level.name), why)});
    };
    const RoomShape shape = shape_of(room, TileKinds(work_.manifest.tiles));
    Grid<const SpawnPoint*> holders(room.tiles.size());
    const auto takes_space = [&](const SpawnPoint& point) {
        const Entity* entity = imported(point.table[0].id);
        if (entity == nullptr) entity = work_.project.catalog.value.find(point.table[0].id);
        return entity->entity_class != EntityClass::marker;
    };
    for (const SpawnPoint& point : room.spawns) {
        Entity* const entity = imported(point.table[0].id);
        const bool sealed = shape.patches[point.cell] != 0 && !shape.in_main_area(point.cell);
        if (sealed) make_marker(entity, point.cell, "is walled off from the main area");
        bool solid = takes_space(point);
        for_each_cell({point.cell.x, point.cell.y, point.size.width, point.size.height}, [&](Point cell) {
            if (entity != nullptr && room.tiles[cell] != Tile::floor) entity->on = {"any"};
            if (!solid) return;
            if (const SpawnPoint* other = holders[cell]; other != nullptr && takes_space(*other)) {
                make_marker(entity != nullptr ? entity : imported(other->table[0].id), cell, "overlaps another entity");
                solid = entity == nullptr;
            }
            if (solid) holders[cell] = &point;
        });
    }
}

void SourcePoints::write_catalog() {
    const CatalogFile& file = work_.project.catalog;
    if (catalog_ == Catalog{} && !work_.project.files->exists(work_.manifest.catalog))
        work_.write(work_.manifest.catalog, "");
    if (catalog_ == Catalog{}) return;
    for (Entity& entity : catalog_.entities) {
        if (entity.entity_class != EntityClass::monster) entity.danger = {};
    }
    const std::string version = write_catalog_for(
        work_.choices.update ? united(catalog_, earlier_) : united(earlier_, catalog_), "", work_.manifest);
    Catalog base = earlier_;
    // What the new rooms use comes back even if it was deleted here.
    std::erase_if(base.entities, [&](const Entity& entity) {
        return catalog_.find(entity.id) != nullptr && known_id({entity.id}).empty();
    });
    ImportMerge merge;
    const Catalog merged = merge.merged(base, file.value, read_catalog_for("", version, work_.manifest).value);
    work_.list_conflicts(work_.manifest.catalog, merge.conflicts());
    work_.write_imported(work_.manifest.catalog, write_catalog_for(merged, file.text, work_.manifest), catalog_origin,
                         version);
}

}  // namespace tile2d
