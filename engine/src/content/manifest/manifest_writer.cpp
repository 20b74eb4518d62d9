#include <tile2d/content/blueprint.hpp>
#include <tile2d/core/text.hpp>

#include "content/manifest/manifest_syntax.hpp"
#include "core/json_reader.hpp"
#include "core/json_writer.hpp"

namespace tile2d {
namespace {

Json with_depth(Json object, DepthRange depth) {
    if (depth != DepthRange{}) object.set("depth", Json::array({depth.first, depth.last}));
    return object;
}

Json to_json(const std::string& argument) { return argument; }

Json to_json(const RoomRule& rule) {
    return with_depth(Json::object().set("tag", rule.tag).set("count", rule.count).set("at", to_string(rule.at)),
                      rule.depth);
}

Json to_json(const Lock& lock) {
    Json json = Json::object().set("key", lock.key).set("door", lock.door);
    if (!lock.guards.empty()) json.set("guards", lock.guards);
    if (!lock.seed_key.empty()) json.set("tile2d.key", lock.seed_key);
    return with_depth(json, lock.depth);
}

Json to_json(const DepthPoint& point) {
    return Json::object()
        .set("depth", point.depth)
        .set("danger_budget", point.danger_budget)
        .set("loot_tier", point.loot_tier)
        .set("loot_count", point.loot_count);
}

Json to_json(const Theme& theme) {
    Json json = Json::object().set("name", theme.name).set("tint", to_hex(theme.tint));
    if (!theme.tileset.empty()) json.set("tileset", theme.tileset);
    if (!theme.look.empty()) json.set("look", theme.look);
    return json;
}

Json to_json(const Expectation& expectation) {
    if (expectation.depth == DepthRange{}) return expectation.that;
    return with_depth(Json::object().set("that", expectation.that), expectation.depth);
}

Json to_json(const TileKind& kind) {
    Json json = Json::object().set("name", kind.name).set("symbol", symbol_text(kind.symbol));
    json.set("move", to_string(kind.move));
    if (kind.door) json.set("door", true);
    json.set("color", to_hex(kind.color));
    Json properties = Json::object();
    for (const auto& [key, value] : kind.properties) properties.set(key, value);
    if (!kind.properties.empty()) json.set("properties", std::move(properties));
    return json;
}

Json to_json(Jump jump) { return Json::array({jump.up, jump.across}); }

Json to_json(const DepthSettings& entry);

template <class T>
Json to_json(const std::vector<T>& items) {
    Json list = Json::array();
    for (const T& item : items) list.push(to_json(item));
    return list;
}

template <class T>
void set_list(Json& object, std::string key, const std::vector<T>& items) {
    if (!items.empty()) object.set(std::move(key), to_json(items));
}

Json to_json(const DepthSettings& entry) {
    Json json = Json::object().set("depth", Json::array({entry.depth.first, entry.depth.last}));
    if (const auto number = parse_integer(entry.theme); number && std::to_string(*number) == entry.theme) {
        json.set("theme", *number);
    } else if (!entry.theme.empty()) {
        json.set("theme", entry.theme);
    }
    if (entry.slots) json.set("slots", Json::array({entry.slots->width, entry.slots->height}));
    if (entry.slot_size) json.set("slot_size", *entry.slot_size);
    if (entry.corridor_width) json.set("corridor_width", *entry.corridor_width);
    if (entry.extra_link_chance) json.set("extra_link_chance", *entry.extra_link_chance);
    if (entry.safe_radius) json.set("safe_radius", *entry.safe_radius);
    if (entry.empty_slots) json.set("empty_slots", *entry.empty_slots);
    if (entry.keep_clear) json.set("keep_clear", *entry.keep_clear);
    if (entry.door_clearance) json.set("door_clearance", *entry.door_clearance);
    if (entry.repeats) json.set("repeats", to_string(*entry.repeats));
    if (entry.rules) json.set("rules", to_json(*entry.rules));
    if (entry.locks) json.set("locks", to_json(*entry.locks));
    return json;
}

Json floor_json_of(const Manifest& manifest) {
    const FloorSettings& floor = manifest.floor;
    Json json = Json::object();
    json.set("slots", Json::array({floor.slots.width, floor.slots.height}));
    json.set("slot_size", floor.slot_size).set("corridor_width", floor.corridor_width);
    json.set("extra_link_chance", floor.extra_link_chance);
    json.set("safe_radius", floor.safe_radius).set("empty_slots", floor.empty_slots);
    json.set("keep_clear", floor.keep_clear).set("door_clearance", floor.door_clearance);
    json.set("repeats", to_string(floor.repeats));
    set_list(json, "rules", floor.rules);
    set_list(json, "locks", floor.locks);
    set_list(json, "by_depth", manifest.by_depth);
    return json;
}

Json to_json(const Manifest& manifest) {
    Json json = Json::object();
    json.set("format", manifest.format).set("name", manifest.name);
    json.set("view", view_names[static_cast<int>(manifest.view)]);
    json.set("catalog", manifest.catalog).set("rooms", manifest.rooms).set("sprites", manifest.sprites);
    json.set("blueprints", manifest.blueprints).set("world", manifest.world);
    json.set("flows", manifest.flows).set("looks", manifest.looks);
    const Size tile = manifest.tile_size;
    json.set("tile_size", tile.width == tile.height ? Json(tile.width) : Json::array({tile.width, tile.height}));
    set_list(json, "tiles", manifest.tiles);
    const Moves& moves = manifest.moves;
    json.set("moves",
             Json::object().set("height", moves.height).set("jumps", to_json(moves.jumps)).set("fall", moves.fall));
    json.set("floor", floor_json_of(manifest));
    set_list(json, "depth_curve", manifest.depth_curve);
    if (manifest.themes != default_themes()) set_list(json, "themes", manifest.themes);
    set_list(json, "play", manifest.play);
    set_list(json, "play_world", manifest.play_world);
    set_list(json, "expect", manifest.expect);
    return json;
}

}  // namespace

std::string write_manifest(const Manifest& manifest, std::string_view previous) {
    JsonReader reader("", previous);
    if (!reader.root()["format"])
        return write_manifest(manifest, write_json(Json::object().set("format", format_version)));
    const Manifest before = read_manifest_fields(reader.root());
    Manifest after = manifest;
    if (sorted_by_depth(before.depth_curve) == after.depth_curve) after.depth_curve = before.depth_curve;
    return merge_json(previous, to_json(before), to_json(after));
}

}  // namespace tile2d
