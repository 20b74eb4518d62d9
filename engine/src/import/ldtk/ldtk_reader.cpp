#include "import/ldtk/ldtk_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "core/amount.hpp"
#include "import/ldtk/ldtk_entities.hpp"
#include "import/ldtk/ldtk_rules.hpp"
#include "import/names.hpp"

namespace tile2d {
namespace {

/// One layer of one level.
struct LdtkInstance {
    SourceDocument& document;
    const JsonField& level;
    JsonField field;
    const LdtkLayer& layer;

    Point offset() const {
        return {whole_of(field["__pxTotalOffsetX"], -limits::tile_offset, limits::tile_offset),
                whole_of(field["__pxTotalOffsetY"], -limits::tile_offset, limits::tile_offset)};
    }
    Fixed opacity() const { return Fixed::nearest(std::clamp(number_of(field["__opacity"], 1), 0.0, 1.0)); }
    void lose(std::string_view what) const {
        document.lose(field, fmt::format(fmt::runtime(what), ticked(layer.name)));
    }
};

class LdtkReader {
public:
    LdtkReader(SourceDocument& project, SourceReading& reading)
        : project_(project),
          reading_(reading),
          source_{.path = project.path()},
          definitions_(read_ldtk_definitions(project, reading, source_)) {}

    Source read() {
        const JsonField root = project_.root();
        for (const JsonField& entity : root["defs"]["entities"].items(limits::catalog_entries))
            source_.entities.push_back(read_ldtk_entity_kind(entity, definitions_));
        read_world(root, "");
        const std::vector<JsonField> worlds = root["worlds"].items(limits::rooms);
        for (const JsonField& world : worlds) read_world(world, worlds.size() > 1 ? text_of(world["identifier"]) : "");
        hold_places_of_painted_layers();
        return std::move(source_);
    }

private:
    void read_world(const JsonField& world, const std::string& name) {
        const std::vector<JsonField> levels = world["levels"].items(limits::rooms);
        if (levels.size() > 1)
            project_.lose(world["levels"], "where the levels lie in their world; a flow places the rooms");
        for (const JsonField& level : levels) {
            if (project_.failed() || !level.object()) return;
            if (level["layerInstances"] || !level["externalRelPath"]) {
                read_level(project_, level, name);
            } else if (const auto file = reading_.open(project_, level["externalRelPath"])) {
                if (!file->failed() && file->root().object()) read_level(*file, file->root(), name);
                file->finish();
            }
        }
    }

    Size size_in_cells(const JsonField& level) const {
        const auto side = [&](const char* key) {
            const int cells =
                (whole_of(level[key].required(), 1, farthest_source_cell, 1) - 1) / source_.cell.width + 1;
            if (cells > limits::tiled_side) {
                level[key].error("too-many", fmt::format("the level has {} cells along one side, and the limit is {}; "
                                                         "split it in LDtk",
                                                         cells, limits::tiled_side));
            }
            return cells;
        };
        return {side("pxWid"), side("pxHei")};
    }

    void read_level(SourceDocument& document, const JsonField& field, const std::string& world) {
        SourceLevel level{
            .path = document.path(), .name = text_of(field["identifier"].required()), .size = size_in_cells(field)};
        if (document.failed() || !reading_.afford(level.size, field)) return;
        level.origin = " level " + spelling_of(field[field["iid"] ? "iid" : "uid"]);
        if (!world.empty()) level.properties["world"] = world;
        for (const JsonField& instance : field["fieldInstances"].items(most_source_entries)) {
            const SourceField own = read_ldtk_field(instance, definitions_, {{}, source_.cell.width, source_.cell});
            // A level is known by its identifier, so a field called `name` must not rename it.
            const std::string key = equal_folded(own.declaration.name, "name") ? "source_name" : own.declaration.name;
            const char* const between = equal_folded(key, "tags")                 ? " "
                                        : own.declaration.type == FieldType::cell ? ";"
                                                                                  : ",";
            if (!own.items.empty()) level.properties[key] = fmt::format("{}", fmt::join(own.items, between));
        }
        if (field["bgRelPath"])
            document.lose(field["bgRelPath"], fmt::format("the background image of {}", ticked(level.name)));
        project_.lose(project_.root()["bgColor"], "the background colours of the levels");

        Look look;
        const std::vector<JsonField> instances = field["layerInstances"].required().items(limits::tiled_layers);
        for (auto instance = instances.rbegin(); instance != instances.rend() && !document.failed(); ++instance) {
            if (const LdtkLayer* layer = definitions_.layer((*instance)["layerDefUid"])) {
                read_layer({document, field, *instance, *layer}, level, look);
            } else {
                instance->error("bad-value", "the project does not define this layer; save it again in LDtk");
            }
        }
        if (!source_.tilesets.empty()) level.look = index_of(std::move(look), level, field);
        source_.levels.push_back(std::move(level));
    }

    /// Levels whose rules are the same share a look.
    int index_of(Look look, const SourceLevel& level, const JsonField& field) {
        const auto known = std::ranges::find(
            source_.looks, look.layers, [](const SourceLook& it) -> const auto& { return it.look.layers; });
        if (known != source_.looks.end()) return static_cast<int>(known - source_.looks.begin());
        if (source_.looks.size() == limits::themes) {
            field.error("too-many",
                        fmt::format("the levels switch on more than {} different sets of rules, and each needs "
                                    "a theme; use fewer optional groups",
                                    limits::themes));
            return -1;
        }
        const bool first = source_.looks.empty();
        look.name = plain_name(first ? file_stem(source_.path) : level.name, "look");
        source_.looks.push_back({first ? "" : level.origin, std::move(look)});
        return static_cast<int>(source_.looks.size()) - 1;
    }

    void read_layer(const LdtkInstance& instance, SourceLevel& level, Look& look) {
        const JsonField& field = instance.field;
        const bool visible = flag_of(field["visible"], true);
        // Hiding an IntGrid layer shows what lies under it, and the walls are still meant.
        if (!instance.layer.signs.empty()) read_values(instance, level);
        if (!visible)
            instance.lose(instance.layer.signs.empty() ? "the hidden layer {}" : "the tiles of the hidden layer {}");
        if (number_of(instance.layer.field["parallaxFactorX"]) != 0 ||
            number_of(instance.layer.field["parallaxFactorY"]) != 0)
            instance.lose("the parallax of the layer {}");
        for (const JsonField& entity :
             visible ? field["entityInstances"].items(limits::tiled_objects) : std::vector<JsonField>{}) {
            level.objects.push_back(read_ldtk_entity(instance.document, entity, definitions_,
                                                     {instance.offset(), instance.layer.grid, source_.cell}));
            if (!reading_.afford_fields(level.objects.back().fields, entity)) return;
        }
        const auto tileset = definitions_.tilesets.find(uid_of(field["__tilesetDefUid"]));
        if (tileset == definitions_.tilesets.end()) return;
        if (!tileset->second.fault.empty())
            reading_.log.error(project_.path(), tileset->second.location, "bad-image", tileset->second.fault);
        const LookTileset& art = tileset->second.art;
        if (art.image.empty()) return instance.lose("the tiles of the layer {}, whose tileset has no image file");
        LookLayer& layer = look.layers.emplace_back(LookLayer{.name = instance.layer.name, .tileset = art.name});
        if (text_of(field["__type"]) == "Tiles") {
            if (visible) paint(instance, field["gridTiles"], art, level);
        } else if (definitions_.values_for(instance.layer).grid == source_.cell.width) {
            layer.enabled = visible;
            add_rules(instance, art, layer);
        } else if (visible) {
            instance.lose("the rules of the layer {}, which has a grid of its own; its tiles are painted instead");
            paint(instance, field["autoLayerTiles"], art, level);
        }
    }

    void read_values(const LdtkInstance& instance, SourceLevel& level) {
        const JsonField& field = instance.field;
        const Size size{whole_of(field["__cWid"].required(), 1, farthest_source_cell),
                        whole_of(field["__cHei"].required(), 1, farthest_source_cell)};
        std::vector<std::uint32_t> values;
        if (!field["intGridCsv"].required().read(values) || !reading_.afford(level.size, field)) return;
        if (values.size() != static_cast<std::size_t>(size.width) * size.height) {
            field["intGridCsv"].error(
                "bad-value",
                fmt::format("{} holds {}, but its size is {}x{}; save the project again in LDtk",
                            field["intGridCsv"].name(), amount(values.size(), "value"), size.width, size.height));
            return;
        }
        const int grid = instance.layer.grid;
        const int side = source_.cell.width;
        if (grid != side)
            instance.lose("the grid of the layer {}; each cell of the room takes the value at its middle");
        SourceLayer layer{.art = {instance.layer.name}, .signs = Grid<int>(level.size)};
        for_each_cell(layer.signs.bounds(), [&](Point cell) {
            const Point own{(cell.x * side + side / 2) / grid, (cell.y * side + side / 2) / grid};
            if (own.x >= size.width || own.y >= size.height) return;
            const auto value = static_cast<int>(values[static_cast<std::size_t>(own.y) * size.width + own.x]);
            if (instance.layer.signs.contains(value)) {
                layer.signs[cell] = instance.layer.signs.at(value);
            } else if (value != 0) {
                instance.lose("values that the layer {} does not define");
            }
        });
        level.layers.push_back(std::move(layer));
    }

    /// LDtk hangs a tile from its layer's pivot, and a look stands it on the bottom left corner of its cell.
    Point tile_shift(const LdtkInstance& instance, const LookTileset& art) const {
        const auto pivoted = [&](const char* key) {
            return static_cast<int>(std::clamp(number_of(instance.layer.field[key]), 0.0, 1.0) *
                                    (instance.layer.grid - art.tile_size.width));
        };
        return instance.offset() +
               Point{pivoted("tilePivotX"), pivoted("tilePivotY") + art.tile_size.height - source_.cell.height};
    }

    void add_rules(const LdtkInstance& instance, const LookTileset& art, LookLayer& into) {
        const LdtkLayer& layer = instance.layer;
        into.opacity = instance.opacity();
        into.offset = tile_shift(instance, art);
        if (const LdtkLayer* killer = definitions_.layer(layer.field["autoTilesKilledByOtherLayerUid"]))
            into.yields_to = killer->name;
        for (const JsonField& group : layer.field["autoRuleGroups"].items(limits::look_rules)) {
            const auto [known, fresh] = rules_.try_emplace({group.pointer(), art.columns});
            if (fresh) known->second = read_ldtk_rules(group, layer, definitions_.values_for(layer), art);
            const bool runs = ldtk_group_runs(group, layer, instance.level, instance.field);
            for (const LookRule& rule : known->second) into.rules.emplace_back(rule).enabled = rule.enabled && runs;
        }
    }

    /// A painted layer has one tile to a cell and one offset, so stacked tiles and those between cells take more
    /// layers.
    void paint(const LdtkInstance& instance, const JsonField& tiles, const LookTileset& art, SourceLevel& level) {
        const std::size_t first = level.layers.size();
        const Point shift = tile_shift(instance, art);
        const int side = source_.cell.width;
        for (const JsonField& tile : tiles.items(limits::xml_parts)) {
            Point at;
            if (!tile["px"].required().read_pair(at.x, at.y, -farthest_source_cell, farthest_source_cell)) return;
            const Point cell{floor_divide(at.x, side), floor_divide(at.y, side)};
            if (!Rect{0, 0, level.size.width, level.size.height}.contains(cell)) {
                instance.lose("tiles of the layer {} that lie outside their level");
                continue;
            }
            const Point offset = at - cell * side + shift;
            const Fixed opacity =
                Fixed::nearest(instance.opacity().to_double() * std::clamp(number_of(tile["a"], 1), 0.0, 1.0));
            std::size_t index = level.layers.size();
            for (std::size_t i = level.layers.size(); i > first && level.layers[i - 1].art.cells[cell].tile < 0; --i) {
                if (level.layers[i - 1].art.offset == offset && level.layers[i - 1].art.opacity == opacity)
                    index = i - 1;
            }
            if (index == level.layers.size()) {
                if (index >= limits::painted_layers)
                    return instance.lose("tiles of the layer {} that need more layers than a room can have");
                if (!reading_.afford(level.size, tile)) return;
                std::vector<std::string>& names = painted_names_[instance.layer.name];
                if (names.size() == index - first)
                    names.push_back(names.empty() ? instance.layer.name
                                                  : fmt::format("{}.{}", instance.layer.name, names.size() + 1));
                level.layers.push_back(
                    {.art = {names[index - first], true, opacity, offset, {art.name}, Grid<PaintedTile>(level.size)}});
            }
            const int flips = whole_of(tile["f"], 0, 3);
            level.layers[index].art.cells[cell] = {
                whole_of(tile["t"].required(), 0, limits::tile_index), 0, {(flips & 1) != 0, (flips & 2) != 0}};
        }
    }

    /// A painted layer is drawn where the look has a layer of its name.
    void hold_places_of_painted_layers() {
        for (SourceLook& look : source_.looks) {
            std::vector<LookLayer> layers;
            for (const LookLayer& layer : look.look.layers) {
                layers.push_back(layer);
                for (const std::string& name : painted_names_[layer.name]) {
                    if (name != layer.name) layers.push_back({.name = name, .tileset = layer.tileset});
                }
            }
            look.look.layers = std::move(layers);
        }
    }

    SourceDocument& project_;
    SourceReading& reading_;
    Source source_;
    LdtkDefinitions definitions_;
    /// By their group and the columns of their tileset, which a level may replace.
    std::map<std::pair<std::string, int>, std::vector<LookRule>> rules_;
    /// By the name of LDtk's layer.
    std::map<std::string, std::vector<std::string>> painted_names_;
};

}  // namespace

bool is_ldtk(SourceDocument& document) {
    const JsonField root = document.root();
    return root["defs"] || root["layerInstances"] || fold_case(document.path()).ends_with(".ldtk");
}

Source read_ldtk(SourceDocument& project, SourceReading& reading) {
    if (project.failed()) return {};
    if (!project.root()["defs"]) {
        project.root().error("missing-key",
                             project.root()["layerInstances"]
                                 ? "this is one level of an LDtk project; import the project's .ldtk file"
                                 : "this is not an LDtk project: it has no `defs`");
        return {};
    }
    return LdtkReader(project, reading).read();
}

}  // namespace tile2d
