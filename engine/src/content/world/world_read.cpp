#include <fmt/core.h>

#include <tile2d/content/world.hpp>
#include <tile2d/core/text.hpp>
#include <utility>

#include "content/world/world_names.hpp"
#include "core/json_reader.hpp"

namespace tile2d {
namespace {

void read_within(const JsonField& field, int& into, Interval range) { field.read(into, range.min, range.max); }

void read_share(const JsonField& field, Fixed& into) { field.read(into, Fixed{}, Fixed::whole(1)); }

/// Rolls hash it, so a stray space would silently give other shapes.
void read_feature_name(const JsonField& field, std::string& name) {
    if (field.read(name)) name = std::string(trimmed(name));
}

/// One number stands for both.
void read_one_or_two(const JsonField& field, int& first, int& second, Interval range) {
    if (field.is(JsonKind::array)) {
        field.read_pair(first, second, range.min, range.max);
    } else if (field.read(first, range.min, range.max)) {
        second = first;
    }
}

template <class Read>
auto read_features(const JsonField& list, Read read, int most = world_limits::features) {
    std::vector<decltype(read(list))> items;
    for (const JsonField& item : list.items(most)) {
        if (item.required().object()) items.push_back(read(item));
    }
    return items;
}

/// Reads `key` into `subject`, and the feature's name, which is the same unless it is given.
void read_subject(const JsonField& field, std::string_view key, std::string& subject, std::string& name) {
    field[key].required().read(subject);
    name = subject;
    read_feature_name(field["name"], name);
}

TileType read_tile_type(const JsonField& field) {
    TileType tile;
    field.object({"name", "color", "solid", "sprite"});
    field["name"].required().read(tile.name);
    field["color"].read(tile.color);
    field["solid"].read(tile.solid);
    field["sprite"].read(tile.sprite);
    return tile;
}

void read_noise_shape(const JsonField& field, NoiseShape& noise) {
    read_one_or_two(field["size"], noise.size.width, noise.size.height, world_limits::noise_size);
    read_within(field["octaves"], noise.octaves, world_limits::octaves);
    read_share(field["roughness"], noise.roughness);
}

void read_field_shape(const JsonField& field, NoiseField& into) {
    field["shape"].read_choice(into.shape, {to_string(FieldShape::blobs), to_string(FieldShape::bands)});
    read_share(field["amount"], into.amount);
    read_noise_shape(field, into.noise);
    read_within(field["margin"], into.margin, world_limits::margin);
}

NoiseField read_patch(const JsonField& field) {
    NoiseField patch;
    field.object({"name", "tile", "shape", "amount", "size", "octaves", "roughness", "margin"});
    read_subject(field, "tile", patch.tile, patch.name);
    read_field_shape(field, patch);
    return patch;
}

NoiseField read_cave(const JsonField& field) {
    NoiseField cave{.name = std::string(default_cave_name)};
    field.object({"name", "shape", "amount", "size", "octaves", "roughness", "margin"});
    read_feature_name(field["name"], cave.name);
    read_field_shape(field, cave);
    return cave;
}

Cover read_cover(const JsonField& field) {
    Cover cover;
    field.object({"tile", "depth"});
    field["tile"].required().read(cover.tile);
    read_within(field["depth"], cover.depth, world_limits::cover_depth);
    return cover;
}

std::optional<Flood> read_flood(const JsonField& field) {
    if (!field.object({"tile", "level"})) return std::nullopt;
    Flood flood;
    field["tile"].required().read(flood.tile);
    read_within(field["level"].required(), flood.level, world_limits::height);
    return flood;
}

Vein read_vein(const JsonField& field) {
    Vein vein;
    field.object({"name", "tile", "spacing", "chance", "length", "thickness"});
    read_subject(field, "tile", vein.tile, vein.name);
    read_within(field["spacing"], vein.spacing, world_limits::spacing);
    read_share(field["chance"], vein.chance);
    read_one_or_two(field["length"], vein.length.min, vein.length.max, world_limits::vein_length);
    if (vein.length.min > vein.length.max) {
        field["length"].error("bad-range", fmt::format("{} runs backwards; write the shortest first, as `[{}, {}]`",
                                                       field["length"].name(), vein.length.max, vein.length.min));
        std::swap(vein.length.min, vein.length.max);
    }
    read_within(field["thickness"], vein.thickness, world_limits::vein_thickness);
    return vein;
}

Replacement read_replacement(const JsonField& field) {
    Replacement replacement;
    field.object({"tile", "chance"});
    field["tile"].required().read(replacement.tile);
    read_share(field["chance"], replacement.chance);
    return replacement;
}

Pillar read_pillar(const JsonField& field) {
    Pillar pillar;
    field.object({"name", "tile", "spacing", "chance", "width", "gap_chance", "gap_height", "replace"});
    read_subject(field, "tile", pillar.tile, pillar.name);
    read_within(field["spacing"], pillar.spacing, world_limits::spacing);
    read_share(field["chance"], pillar.chance);
    read_within(field["width"], pillar.width, world_limits::pillar_width);
    read_share(field["gap_chance"], pillar.gap_chance);
    read_within(field["gap_height"], pillar.gap_height, world_limits::gap_height);
    pillar.replace = read_features(field["replace"], read_replacement);
    return pillar;
}

Placement read_placement(const JsonField& field) {
    Placement placement;
    field.object({"name", "blueprint", "placement", "spacing", "chance", "sink"});
    read_subject(field, "blueprint", placement.blueprint, placement.name);
    field["placement"].read_choice(placement.footing, {to_string(Footing::buried), to_string(Footing::cave_floor),
                                                       to_string(Footing::cave_ceiling), to_string(Footing::surface)});
    read_within(field["spacing"], placement.spacing, world_limits::spacing);
    read_share(field["chance"], placement.chance);
    read_within(field["sink"], placement.sink, world_limits::sink);
    return placement;
}

WorldLayer read_world_layer(const JsonField& field) {
    WorldLayer layer;
    field.object({"name", "top", "relief", "edge", "fill", "background", "cover", "patches", "caves", "floor", "flood",
                  "veins", "pillars", "blueprints"});
    read_feature_name(field["name"].required(), layer.name);
    read_within(field["top"].required(), layer.top, world_limits::height);
    read_within(field["relief"], layer.relief, world_limits::relief);
    if (field["edge"].object({"size", "octaves", "roughness"})) read_noise_shape(field["edge"], layer.edge);
    field["fill"].required().read(layer.fill);
    field["background"].read(layer.background);
    layer.cover = read_features(field["cover"], read_cover);
    layer.patches = read_features(field["patches"], read_patch);
    layer.caves = read_features(field["caves"], read_cave);
    field["floor"].read(layer.floor);
    layer.flood = read_flood(field["flood"]);
    layer.veins = read_features(field["veins"], read_vein);
    layer.pillars = read_features(field["pillars"], read_pillar);
    layer.blueprints = read_features(field["blueprints"], read_placement);
    return layer;
}

World read_world_root(const JsonField& root) {
    World world;
    if (!root.object()) return world;
    int format = world_format;
    if (root["format"].required().read(format, 1, 1'000'000) && format > world_format) {
        root["format"].error("newer-format", fmt::format("this world has format {}, and this version of tile2d reads "
                                                         "up to {}; open it with a newer one",
                                                         format, world_format));
        return world;
    }
    root.object({"$schema", "format", "sky", "sea", "look", "tiles", "layers"});
    root["look"].read(world.look);
    root["sky"].read(world.sky);
    world.sea = read_flood(root["sea"]);
    world.tiles = read_features(root["tiles"], read_tile_type, world_limits::tile_types);
    world.layers = read_features(root["layers"], read_world_layer, world_limits::layers);
    return world;
}

}  // namespace

WorldFile read_world(std::string path, std::string text) {
    WorldFile file{.path = std::move(path), .text = std::move(text)};
    JsonReader reader(file.path, file.text);
    if (!reader.failed()) file.value = read_world_root(reader.root().required());
    file.parsed = !reader.failed();
    file.places = reader.take_places();
    file.diagnostics = reader.take_diagnostics();
    return file;
}

}  // namespace tile2d
