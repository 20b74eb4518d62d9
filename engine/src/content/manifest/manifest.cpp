#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>
#include <tile2d/content/manifest.hpp>
#include <tile2d/core/files.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "core/json_reader.hpp"
#include "core/json_writer.hpp"

namespace tile2d {
namespace {

constexpr std::array<std::string_view, 2> view_names{"isometric", "top_down"};
constexpr std::array<std::string_view, 4> place_names{"any", "start", "exit", "dead_end"};

void read_depth_range(const JsonField& field, DepthRange& range) {
    DepthRange read;
    if (!field.read_pair(read.first, read.last, 0, limits::depth)) return;
    if (read.first >= 1) {
        range = read;
    } else {
        field.error("out-of-range", fmt::format("{} starts at floor 0, but the first floor is 1", field.name()));
    }
}

/// `.\rooms\` reads as `rooms`.
void read_content_path(const JsonField& field, std::string& path) {
    std::string typed;
    if (!field.read(typed)) return;
    if (typed.empty() || typed.find('\0') != std::string::npos) {
        field.error("bad-value", fmt::format("{} is not a path; give one or remove the key", field.name()));
        return;
    }
    std::ranges::replace(typed, '\\', '/');
    path = to_utf8(to_path(typed).lexically_normal());
    if (path.size() > 1 && path.ends_with('/')) path.pop_back();
}

RoomRule read_rule(const JsonField& field) {
    RoomRule rule;
    field["tag"].required().read(rule.tag);
    field["count"].read(rule.count, 0, limits::slots);
    if (const auto place = field["at"].choice(place_names)) rule.at = static_cast<RulePlace>(*place);
    read_depth_range(field["depth"], rule.depth);
    return rule;
}

Lock read_lock(const JsonField& field) {
    Lock lock;
    field["key"].required().read(lock.key);
    field["door"].required().read(lock.door);
    field["guards"].read(lock.guards);
    read_depth_range(field["depth"], lock.depth);
    return lock;
}

void read_floor_settings(const JsonField& field, FloorSettings& floor) {
    field.object(
        {"slots", "slot_size", "corridor_width", "extra_link_chance", "safe_radius", "empty_slots", "rules", "locks"});
    field["slots"].read_pair(floor.slots.width, floor.slots.height, 1, limits::slots_per_side);
    field["slot_size"].read(floor.slot_size, limits::min_slot_size, limits::max_slot_size);
    field["corridor_width"].read(floor.corridor_width, limits::min_corridor_width, limits::max_corridor_width);
    field["extra_link_chance"].read(floor.extra_link_chance, {}, Fixed::whole(1));
    field["safe_radius"].read(floor.safe_radius, 0, limits::safe_radius);
    field["empty_slots"].read(floor.empty_slots, 0, limits::slots - 1);
    for (const JsonField& rule : field["rules"].items(limits::rules)) {
        if (rule.required().object({"tag", "count", "at", "depth"})) floor.rules.push_back(read_rule(rule));
    }
    for (const JsonField& lock : field["locks"].items(limits::locks)) {
        if (lock.required().object({"key", "door", "guards", "depth"})) floor.locks.push_back(read_lock(lock));
    }
}

/// In the order of the file.
DepthCurve read_depth_curve(const JsonField& field) {
    DepthCurve curve;
    for (const JsonField& item : field.items(limits::depth_points)) {
        if (!item.required().object({"depth", "danger_budget", "loot_tier", "loot_count"})) continue;
        DepthPoint point;
        item["loot_tier"].read(point.loot_tier, 0, limits::tier);
        item["loot_count"].read(point.loot_count, 0, limits::loot_count);
        item["danger_budget"].required().read(point.danger_budget, {}, Fixed::whole(limits::danger_budget));
        if (item["depth"].required().read(point.depth, 1, limits::depth)) curve.push_back(point);
    }
    return curve;
}

void read_themes(const JsonField& field, std::vector<Theme>& themes) {
    std::vector<Theme> own;
    for (const JsonField& item : field.items(limits::themes)) {
        // A faulty theme still takes its number, so that the rooms of the others keep theirs.
        Theme& theme = own.emplace_back(Theme{.tint = default_themes().front().tint});
        if (!item.required().object({"name", "tint", "tileset"})) continue;
        item["name"].required().read(theme.name);
        item["tint"].read(theme.tint);
        item["tileset"].read(theme.tileset);
    }
    if (!own.empty()) themes = std::move(own);
}

void read_play_arguments(const JsonField& field, std::vector<std::string>& arguments) {
    if (field.is(JsonKind::string)) {
        field.error("bad-value", fmt::format("{} is never given to a shell, so it must be a list with one argument an "
                                             "item: [\"game\", \"--seed\", \"{{seed}}\"]",
                                             field.name()));
        return;
    }
    for (const JsonField& item : field.items(limits::play_arguments)) item.required().read(arguments.emplace_back());
}

void read_expectations(const JsonField& field, std::vector<Expectation>& expect) {
    for (const JsonField& item : field.items(limits::expectations)) {
        Expectation expectation;
        const bool narrowed = item.is(JsonKind::object) && item.object({"that", "depth"});
        read_depth_range(item["depth"], expectation.depth);
        if ((narrowed ? item["that"] : item).required().read(expectation.that)) expect.push_back(expectation);
    }
}

/// The depth curve is left in the order of the file.
Manifest read_manifest_fields(const JsonField& root) {
    Manifest manifest;
    if (!root.object()) return manifest;
    root["format"].required().read(manifest.format, 1, std::numeric_limits<int>::max());
    if (manifest.format > format_version) {
        root["format"].error("newer-format",
                             fmt::format("the project has format {}, and this version of tile2d knows only format {}; "
                                         "update tile2d",
                                         manifest.format, format_version));
        return manifest;
    }
    root.object({"format", "name", "view", "catalog", "rooms", "sprites", "blueprints", "world", "floor", "depth_curve",
                 "themes", "play", "play_world", "expect"});
    root["name"].read(manifest.name);
    if (const auto view = root["view"].choice(view_names)) manifest.view = static_cast<View>(*view);
    read_content_path(root["catalog"], manifest.catalog);
    read_content_path(root["rooms"], manifest.rooms);
    read_content_path(root["sprites"], manifest.sprites);
    read_content_path(root["blueprints"], manifest.blueprints);
    read_content_path(root["world"], manifest.world);
    read_floor_settings(root["floor"], manifest.floor);
    manifest.depth_curve = read_depth_curve(root["depth_curve"]);
    read_themes(root["themes"], manifest.themes);
    read_play_arguments(root["play"], manifest.play);
    read_play_arguments(root["play_world"], manifest.play_world);
    read_expectations(root["expect"], manifest.expect);
    return manifest;
}

DepthCurve by_depth(DepthCurve curve) {
    std::ranges::stable_sort(curve, {}, &DepthPoint::depth);
    return curve;
}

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
    return json;
}

Json to_json(const Expectation& expectation) {
    if (expectation.depth == DepthRange{}) return expectation.that;
    return with_depth(Json::object().set("that", expectation.that), expectation.depth);
}

template <class T>
void set_list(Json& object, std::string key, const std::vector<T>& items) {
    if (items.empty()) return;
    Json list = Json::array();
    for (const T& item : items) list.push(to_json(item));
    object.set(std::move(key), std::move(list));
}

Json to_json(const FloorSettings& floor) {
    Json json = Json::object();
    json.set("slots", Json::array({floor.slots.width, floor.slots.height}));
    json.set("slot_size", floor.slot_size).set("corridor_width", floor.corridor_width);
    json.set("extra_link_chance", floor.extra_link_chance);
    json.set("safe_radius", floor.safe_radius).set("empty_slots", floor.empty_slots);
    set_list(json, "rules", floor.rules);
    set_list(json, "locks", floor.locks);
    return json;
}

Json to_json(const Manifest& manifest) {
    Json json = Json::object();
    json.set("format", manifest.format).set("name", manifest.name);
    json.set("view", view_names[static_cast<int>(manifest.view)]);
    json.set("catalog", manifest.catalog).set("rooms", manifest.rooms).set("sprites", manifest.sprites);
    json.set("blueprints", manifest.blueprints).set("world", manifest.world);
    json.set("floor", to_json(manifest.floor));
    set_list(json, "depth_curve", manifest.depth_curve);
    if (manifest.themes != default_themes()) set_list(json, "themes", manifest.themes);
    set_list(json, "play", manifest.play);
    set_list(json, "play_world", manifest.play_world);
    set_list(json, "expect", manifest.expect);
    return json;
}

}  // namespace

std::string_view to_string(RulePlace place) { return place_names[static_cast<int>(place)]; }

ManifestFile read_manifest(std::string path, std::string text) {
    ManifestFile file{std::move(path), std::move(text)};
    JsonReader reader(file.path, file.text);
    file.value = read_manifest_fields(reader.root());
    file.value.depth_curve = by_depth(std::move(file.value.depth_curve));
    file.parsed = !reader.failed();
    file.diagnostics = reader.take_diagnostics();
    file.places = reader.take_places();
    return file;
}

std::string write_manifest(const Manifest& manifest, std::string_view previous) {
    JsonReader reader("", previous);
    if (!reader.root()["format"])
        return write_manifest(manifest, write_json(Json::object().set("format", format_version)));
    const Manifest before = read_manifest_fields(reader.root());
    Manifest after = manifest;
    if (by_depth(before.depth_curve) == after.depth_curve) after.depth_curve = before.depth_curve;
    return merge_json(previous, to_json(before), to_json(after));
}

}  // namespace tile2d
