#include <tile2d/content/world.hpp>
#include <tile2d/core/text.hpp>

#include "content/world/world_names.hpp"
#include "core/json_writer.hpp"

namespace tile2d {
namespace {

Json one_or_two_json(int first, int second) { return first == second ? Json(first) : Json::array({first, second}); }

/// An empty list is left out.
template <class Item, class Write>
void set_features(Json& object, std::string key, const std::vector<Item>& items, Write write) {
    if (items.empty()) return;
    Json list = Json::array();
    for (const Item& item : items) list.push(write(item));
    object.set(std::move(key), std::move(list));
}

Json subject_json(std::string key, const std::string& subject, const std::string& name) {
    Json json = Json::object().set(std::move(key), subject);
    if (name != subject) json.set("name", name);
    return json;
}

Json tile_type_json(const TileType& tile) {
    Json json = Json::object().set("name", tile.name).set("color", to_hex(tile.color));
    if (!tile.solid) json.set("solid", false);
    if (!tile.sprite.empty()) json.set("sprite", tile.sprite);
    return json;
}

Json with_noise(Json json, const NoiseShape& noise) {
    return json.set("size", one_or_two_json(noise.size.width, noise.size.height))
        .set("octaves", noise.octaves)
        .set("roughness", noise.roughness);
}

Json with_field_shape(Json json, const NoiseField& field) {
    json = with_noise(json.set("shape", to_string(field.shape)).set("amount", field.amount), field.noise);
    if (field.margin != 0) json.set("margin", field.margin);
    return json;
}

Json patch_json(const NoiseField& patch) {
    return with_field_shape(subject_json("tile", patch.tile, patch.name), patch);
}

Json cave_json(const NoiseField& cave) { return with_field_shape(Json::object().set("name", cave.name), cave); }

Json cover_json(const Cover& cover) { return Json::object().set("tile", cover.tile).set("depth", cover.depth); }

Json flood_json(const Flood& flood) { return Json::object().set("tile", flood.tile).set("level", flood.level); }

Json vein_json(const Vein& vein) {
    return subject_json("tile", vein.tile, vein.name)
        .set("spacing", vein.spacing)
        .set("chance", vein.chance)
        .set("length", one_or_two_json(vein.length.min, vein.length.max))
        .set("thickness", vein.thickness);
}

Json pillar_json(const Pillar& pillar) {
    Json json = subject_json("tile", pillar.tile, pillar.name)
                    .set("spacing", pillar.spacing)
                    .set("chance", pillar.chance)
                    .set("width", pillar.width)
                    .set("gap_chance", pillar.gap_chance)
                    .set("gap_height", pillar.gap_height);
    set_features(json, "replace", pillar.replace, [](const Replacement& replacement) {
        return Json::object().set("tile", replacement.tile).set("chance", replacement.chance);
    });
    return json;
}

Json placement_json(const Placement& placement) {
    Json json = subject_json("blueprint", placement.blueprint, placement.name)
                    .set("placement", to_string(placement.footing))
                    .set("spacing", placement.spacing)
                    .set("chance", placement.chance);
    if (placement.sink != 0) json.set("sink", placement.sink);
    return json;
}

Json world_layer_json(const WorldLayer& layer) {
    Json json = Json::object()
                    .set("name", layer.name)
                    .set("top", layer.top)
                    .set("relief", layer.relief)
                    .set("edge", with_noise(Json::object(), layer.edge))
                    .set("fill", layer.fill)
                    .set("background", to_hex(layer.background));
    set_features(json, "cover", layer.cover, cover_json);
    set_features(json, "patches", layer.patches, patch_json);
    set_features(json, "caves", layer.caves, cave_json);
    if (!layer.floor.empty()) json.set("floor", layer.floor);
    if (layer.flood) json.set("flood", flood_json(*layer.flood));
    set_features(json, "veins", layer.veins, vein_json);
    set_features(json, "pillars", layer.pillars, pillar_json);
    set_features(json, "blueprints", layer.blueprints, placement_json);
    return json;
}

Json world_file_json(const World& world) {
    Json json = Json::object().set("format", world_format).set("sky", to_hex(world.sky));
    if (world.sea) json.set("sea", flood_json(*world.sea));
    if (!world.look.empty()) json.set("look", world.look);
    set_features(json, "tiles", world.tiles, tile_type_json);
    set_features(json, "layers", world.layers, world_layer_json);
    return json;
}

}  // namespace

std::string write_world(const World& world, std::string_view previous) {
    if (previous.empty()) return write_json(world_file_json(world));
    return merge_json(previous, world_file_json(read_world({}, std::string(previous)).value), world_file_json(world));
}

}  // namespace tile2d
