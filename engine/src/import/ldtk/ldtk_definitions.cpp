#include "import/ldtk/ldtk_definitions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "import/names.hpp"

namespace tile2d {
namespace {

void read_ldtk_tilesets(SourceDocument& project, SourceReading& reading, Source& source, LdtkDefinitions& into) {
    NamePool names;
    for (const JsonField& field : project.root()["defs"]["tilesets"].items(limits::look_tilesets)) {
        const std::string name = text_of(field["identifier"]);
        const int side = whole_of(field["tileGridSize"], 1, limits::image_side, 1);
        LdtkTileset& tileset =
            into.tilesets[uid_of(field["uid"])] = {{.name = names.take(plain_name(name, "tiles")),
                                                    .tile_size = {side, side},
                                                    .margin = whole_of(field["padding"], 0, limits::image_side),
                                                    .spacing = whole_of(field["spacing"], 0, limits::image_side),
                                                    .columns = whole_of(field["__cWid"], 0, limits::image_side)},
                                                   project.place(field)};
        if (!field["enumTags"].items(most_source_entries).empty() ||
            !field["customData"].items(most_source_entries).empty())
            project.lose(field, fmt::format("the tags and custom data of the tiles of {}", ticked(name)));
        if (!field["relPath"]) {
            project.lose(field,
                         fmt::format("the pictures of {}, which are in no file beside the project", ticked(name)));
            continue;
        }
        const std::string path = project.beside(text_of(field["relPath"]));
        tileset.fault = reading.add_image(source, path).value_or("");
        if (!tileset.fault.empty()) {
            project.lose(field, fmt::format("the tileset {}: {}", ticked(name), tileset.fault));
            continue;
        }
        tileset.art.image = path;
        source.tilesets.push_back(tileset.art);
    }
}

/// That of the IntGrid layer which most rules look at: a room has one grid.
int main_grid(const JsonField& root, const LdtkDefinitions& definitions) {
    std::map<int, std::size_t> votes{{whole_of(root["defaultGridSize"], 1, limits::image_side, 16), 0}};
    for (const LdtkLayer& layer : definitions.layers) {
        const LdtkLayer& values = definitions.values_for(layer);
        if (values.field["intGridValues"].items(limits::tile_kinds).empty()) continue;
        ++votes[values.grid];
        for (const JsonField& group : layer.field["autoRuleGroups"].items(limits::look_rules))
            votes[values.grid] += group["rules"].items(limits::look_rules).size();
    }
    return std::ranges::max_element(votes, {},
                                    [](const auto& vote) {
                                        return std::pair{vote.second, vote.first};
                                    })
        ->first;
}

/// A value that says nothing by its name is wall in a layer of walls, and decoration in any other.
void read_values(LdtkLayer& layer, bool of_walls, const LdtkDefinitions& definitions, NamePool& names, Source& source) {
    std::map<int, std::string> group_names{{LdtkDefinitions::any_value, "any_" + layer.name}};
    for (const JsonField& group : layer.field["intGridValuesGroups"].items(limits::tile_kinds))
        group_names[(whole_of(group["uid"], 0, 998) + 1) * 1000] = text_of(group["identifier"]);
    for (const JsonField& field : layer.field["intGridValues"].items(limits::tile_kinds)) {
        const int value = whole_of(field["value"].required(), 1, 999);
        const std::string own = text_of(field["identifier"]);
        const std::string name = own.empty() ? std::to_string(value) : own;
        std::string guess = guess_from_material(own);
        if (guess.empty()) guess = guess_from_role(layer.name);
        if (guess.empty()) guess = of_walls ? "wall" : "floor";
        const int mark = static_cast<int>(source.marks.size());
        source.marks.push_back({MarkSort::value, fmt::format("{}/{}", layer.name, name), guess,
                                fold_case(plain_name(own.empty() ? layer.name + '_' + name : own, "kind")),
                                fmt::format("{}/{}", layer.name, value), parse_color(text_of(field["color"])),
                                definitions.picture(field["tile"])});
        layer.signs[value] = static_cast<int>(source.signs.size());
        source.signs.push_back({mark});
        group_names[value] = source.marks.back().kind_name;
        for (const int word : {value, LdtkDefinitions::any_value, (whole_of(field["groupUid"], 0, 998) + 1) * 1000}) {
            if (!group_names.contains(word)) continue;
            if (!layer.groups.contains(word))
                layer.groups[word] = names.take(fold_case(plain_name(group_names[word], "group")));
            source.groups[layer.groups[word]].push_back(mark);
        }
    }
}

}  // namespace

int uid_of(const JsonField& field) { return whole_of(field, -1, std::numeric_limits<int>::max(), -1); }

const LdtkLayer* LdtkDefinitions::layer(const JsonField& uid) const {
    const auto found = std::ranges::find(layers, uid_of(uid), &LdtkLayer::uid);
    return !uid || found == layers.end() ? nullptr : &*found;
}

const LdtkLayer& LdtkDefinitions::values_for(const LdtkLayer& dressed) const {
    const LdtkLayer* other = layer(dressed.field["autoSourceLayerDefUid"]);
    return other != nullptr && text_of(dressed.field["__type"]) == "AutoLayer" ? *other : dressed;
}

SourcePicture LdtkDefinitions::picture(const JsonField& rect) const {
    const auto tileset = tilesets.find(uid_of(rect["tilesetUid"]));
    if (!rect || tileset == tilesets.end()) return {};
    const auto pixels = [&](const char* key) { return whole_of(rect[key], 0, limits::image_side); };
    return {tileset->second.art.image, {pixels("x"), pixels("y"), pixels("w"), pixels("h")}};
}

LdtkDefinitions read_ldtk_definitions(SourceDocument& project, SourceReading& reading, Source& source) {
    const JsonField root = project.root();
    LdtkDefinitions definitions;
    read_ldtk_tilesets(project, reading, source, definitions);
    for (const char* list : {"enums", "externalEnums"}) {
        for (const JsonField& field : root["defs"][list].items(most_source_entries)) {
            std::vector<std::string>& values = definitions.enums[text_of(field["identifier"])];
            for (const JsonField& value : field["values"].items(most_source_entries))
                values.push_back(text_of(value["id"]));
        }
    }
    NamePool layer_names;
    for (const JsonField& field : root["defs"]["layers"].items(limits::tiled_layers)) {
        definitions.layers.push_back({field, layer_names.take(plain_name(text_of(field["identifier"]), "layer")),
                                      uid_of(field["uid"].required()),
                                      whole_of(field["gridSize"].required(), 1, limits::image_side, 1)});
    }
    std::ranges::reverse(definitions.layers);
    const int grid = main_grid(root, definitions);
    source.cell = {grid, grid};

    const LdtkLayer* walls = nullptr;
    int best = -1;
    for (const LdtkLayer& layer : definitions.layers) {
        const std::vector<JsonField> values = layer.field["intGridValues"].items(limits::tile_kinds);
        const bool says_so =
            guess_from_role(layer.name) == "wall" || std::ranges::any_of(values, [](const JsonField& value) {
                return guess_from_material(text_of(value["identifier"])) == "wall";
            });
        const int score = (says_so ? 2 : 0) + (layer.grid == grid ? 1 : 0);
        if (values.empty() || score <= best) continue;
        walls = &layer;
        best = score;
    }
    NamePool group_names = pattern_words();
    for (LdtkLayer& layer : definitions.layers) read_values(layer, &layer == walls, definitions, group_names, source);
    return definitions;
}

}  // namespace tile2d
