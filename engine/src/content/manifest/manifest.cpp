#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>
#include <tile2d/content/manifest.hpp>
#include <tile2d/core/files.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "content/manifest/manifest_syntax.hpp"
#include "content/text/words.hpp"
#include "core/json_reader.hpp"

namespace tile2d {
namespace {

constexpr int longest_move = 64;
constexpr int most_jumps = 16;
constexpr int largest_tile_side = 1024;
constexpr int most_kind_properties = 256;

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
    field["tile2d.key"].read(lock.seed_key);
    return lock;
}

template <class T, class... Bounds>
void read_optional(const JsonField& field, std::optional<T>& into, Bounds... bounds) {
    if (T value{}; field.read(value, bounds...)) into = value;
}

/// The floor's own settings and an entry of `by_depth` have the same keys.
DepthSettings read_given_settings(const JsonField& field, int format) {
    DepthSettings given;
    if (Size slots; field["slots"].read_pair(slots.width, slots.height, 1, limits::slots_per_side)) given.slots = slots;
    read_optional(field["slot_size"], given.slot_size, limits::min_slot_size, limits::max_slot_size);
    read_optional(field["corridor_width"], given.corridor_width, limits::min_corridor_width,
                  limits::max_corridor_width);
    read_optional(field["extra_link_chance"], given.extra_link_chance, Fixed{}, Fixed::whole(1));
    read_optional(field["safe_radius"], given.safe_radius, 0, limits::safe_radius);
    read_optional(field["empty_slots"], given.empty_slots, 0, limits::slots - 1);
    std::vector<RoomRule> rules;
    for (const JsonField& rule : field["rules"].items(limits::rules)) {
        if (rule.required().object({"tag", "count", "at", "depth"})) rules.push_back(read_rule(rule));
    }
    if (field["rules"].is(JsonKind::array)) given.rules = std::move(rules);
    std::vector<Lock> locks;
    for (const JsonField& lock : field["locks"].items(limits::locks)) {
        if (lock.required().object({"key", "door", "guards", "depth", "tile2d.key"})) locks.push_back(read_lock(lock));
    }
    if (field["locks"].is(JsonKind::array)) given.locks = std::move(locks);
    if (format < 2) return given;
    read_optional(field["keep_clear"], given.keep_clear);
    read_optional(field["door_clearance"], given.door_clearance, 0, limits::max_flow_room_side);
    if (const auto repeats = field["repeats"].choice(repeats_names)) given.repeats = static_cast<Repeats>(*repeats);
    return given;
}

void replace_settings(FloorSettings& floor, const DepthSettings& given) {
    const auto replace = [](auto& setting, const auto& value) {
        if (value) setting = *value;
    };
    replace(floor.slots, given.slots);
    replace(floor.slot_size, given.slot_size);
    replace(floor.corridor_width, given.corridor_width);
    replace(floor.extra_link_chance, given.extra_link_chance);
    replace(floor.safe_radius, given.safe_radius);
    replace(floor.empty_slots, given.empty_slots);
    replace(floor.rules, given.rules);
    replace(floor.locks, given.locks);
    replace(floor.keep_clear, given.keep_clear);
    replace(floor.door_clearance, given.door_clearance);
    replace(floor.repeats, given.repeats);
}

void read_floor_settings(const JsonField& field, Manifest& manifest) {
    replace_settings(manifest.floor, read_given_settings(field, manifest.format));
    if (manifest.format < 2) {
        field.object({"slots", "slot_size", "corridor_width", "extra_link_chance", "safe_radius", "empty_slots",
                      "rules", "locks"});
        return;
    }
    field.object({"slots", "slot_size", "corridor_width", "extra_link_chance", "safe_radius", "empty_slots", "rules",
                  "locks", "keep_clear", "door_clearance", "repeats", "by_depth"});
    for (const JsonField& item : field["by_depth"].items(limits::depth_points)) {
        if (!item.required().object({"depth", "theme", "slots", "slot_size", "corridor_width", "extra_link_chance",
                                     "safe_radius", "empty_slots", "rules", "locks", "keep_clear", "door_clearance",
                                     "repeats"})) {
            continue;
        }
        DepthSettings& entry = manifest.by_depth.emplace_back(read_given_settings(item, manifest.format));
        read_depth_range(item["depth"].required(), entry.depth);
        if (const JsonField theme = item["theme"]; !theme.is(JsonKind::number)) {
            theme.read(entry.theme);
        } else if (int number = 0; theme.read(number, 0, limits::themes - 1)) {
            entry.theme = std::to_string(number);
        }
    }
}

void read_kind_symbol(const JsonField& field, char32_t& symbol) {
    std::string text;
    if (!field.required().read(text)) return;
    if (const auto one = single_character(text); one && is_kind_symbol(*one)) {
        symbol = *one;
        return;
    }
    field.error("bad-value", fmt::format("{} must be one visible character other than `\"` and `_`, not {}",
                                         field.name(), ticked(text)));
}

void read_kinds(const JsonField& field, std::vector<TileKind>& kinds) {
    for (const JsonField& item : field.items(limits::tile_kinds)) {
        // A faulty kind still takes its number, so that the places of the others stay right.
        TileKind& kind = kinds.emplace_back(TileKind{.symbol = U'\ufffd'});
        if (!item.required().object({"name", "symbol", "move", "door", "color", "properties"})) continue;
        item["name"].required().read(kind.name);
        read_kind_symbol(item["symbol"], kind.symbol);
        if (const auto move = item["move"].choice(move_names)) kind.move = static_cast<Move>(*move);
        item["door"].read(kind.door);
        item["color"].read(kind.color);
        for (const JsonField& property : item["properties"].members(most_kind_properties)) {
            // People write `"speed": 0.5` as readily as `"speed": "0.5"`.
            std::string value(property.source());
            if (property.is(JsonKind::number) || property.is(JsonKind::boolean) || property.required().read(value)) {
                kind.properties[std::string(property.key())] = std::move(value);
            }
        }
    }
}

void read_tile_size(const JsonField& field, Size& size) {
    if (field.is(JsonKind::array)) {
        field.read_pair(size.width, size.height, 1, largest_tile_side);
    } else if (field.read(size.width, 1, largest_tile_side)) {
        size.height = size.width;
    }
}

void read_moves(const JsonField& field, Moves& moves) {
    if (!field.object({"height", "jumps", "fall"})) return;
    field["height"].read(moves.height, 1, longest_move);
    field["fall"].read(moves.fall, 0, limits::region_side);
    if (field["jumps"].is(JsonKind::array)) moves.jumps.clear();
    for (const JsonField& item : field["jumps"].items(most_jumps)) {
        if (Jump jump; item.required().read_pair(jump.up, jump.across, 0, longest_move)) moves.jumps.push_back(jump);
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

void read_themes(const JsonField& field, int format, std::vector<Theme>& themes) {
    std::vector<Theme> own;
    for (const JsonField& item : field.items(limits::themes)) {
        // A faulty theme still takes its number, so that the rooms of the others keep theirs.
        Theme& theme = own.emplace_back(Theme{.tint = default_themes().front().tint});
        item.required();
        if (!(format < 2 ? item.object({"name", "tint", "tileset"}) : item.object({"name", "tint", "tileset", "look"})))
            continue;
        if (format >= 2) item["look"].read(theme.look);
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

}  // namespace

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
    if (manifest.format < 2) {
        root.object({"format", "name", "view", "catalog", "rooms", "sprites", "blueprints", "world", "floor",
                     "depth_curve", "themes", "play", "play_world", "expect"});
    } else {
        root.object({"format", "name", "view", "catalog", "rooms", "sprites", "blueprints", "world", "floor",
                     "depth_curve", "themes", "play", "play_world", "expect", "tiles", "tile_size", "flows", "looks",
                     "moves"});
        read_kinds(root["tiles"], manifest.tiles);
        read_tile_size(root["tile_size"], manifest.tile_size);
        read_content_path(root["flows"], manifest.flows);
        read_content_path(root["looks"], manifest.looks);
        read_moves(root["moves"], manifest.moves);
    }
    root["name"].read(manifest.name);
    const auto views = std::span(view_names).first(manifest.format < 2 ? 2 : view_names.size());
    if (const auto view = root["view"].choice(views)) manifest.view = static_cast<View>(*view);
    read_content_path(root["catalog"], manifest.catalog);
    read_content_path(root["rooms"], manifest.rooms);
    read_content_path(root["sprites"], manifest.sprites);
    read_content_path(root["blueprints"], manifest.blueprints);
    read_content_path(root["world"], manifest.world);
    read_floor_settings(root["floor"], manifest);
    manifest.depth_curve = read_depth_curve(root["depth_curve"]);
    read_themes(root["themes"], manifest.format, manifest.themes);
    read_play_arguments(root["play"], manifest.play);
    read_play_arguments(root["play_world"], manifest.play_world);
    read_expectations(root["expect"], manifest.expect);
    return manifest;
}

DepthCurve sorted_by_depth(DepthCurve curve) {
    std::ranges::stable_sort(curve, {}, &DepthPoint::depth);
    return curve;
}

std::string_view to_string(Repeats repeats) { return repeats_names[static_cast<int>(repeats)]; }

std::string_view to_string(RulePlace place) { return place_names[static_cast<int>(place)]; }

FloorSettings floor_settings_at(const Manifest& manifest, int depth) {
    FloorSettings floor = manifest.floor;
    for (const DepthSettings& entry : manifest.by_depth) {
        if (entry.depth.contains(depth)) replace_settings(floor, entry);
    }
    return floor;
}

std::optional<int> theme_at(const Manifest& manifest, int depth) {
    std::optional<int> theme;
    for (const DepthSettings& entry : manifest.by_depth) {
        if (entry.theme.empty() || !entry.depth.contains(depth)) continue;
        if (const int index = find_theme(manifest.themes, entry.theme); index >= 0) theme = index;
    }
    return theme;
}

int find_theme(std::span<const Theme> themes, std::string_view typed) {
    if (const auto number = parse_integer(typed))
        return *number >= 0 && *number < std::ssize(themes) ? static_cast<int>(*number) : -1;
    const auto named =
        std::ranges::find_if(themes, [&](const Theme& theme) { return equal_folded(theme.name, typed); });
    return named == themes.end() ? -1 : static_cast<int>(named - themes.begin());
}

ManifestFile read_manifest(std::string path, std::string text) {
    ManifestFile file{std::move(path), std::move(text)};
    JsonReader reader(file.path, file.text);
    file.value = read_manifest_fields(reader.root());
    file.value.depth_curve = sorted_by_depth(std::move(file.value.depth_curve));
    file.parsed = !reader.failed();
    file.diagnostics = reader.take_diagnostics();
    file.places = reader.take_places();
    return file;
}

}  // namespace tile2d
