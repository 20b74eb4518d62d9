#include <fmt/format.h>

#include <algorithm>
#include <tile2d/core/text.hpp>
#include <tile2d/import/tiled_map.hpp>

#include "import/tiled/tiled_reader.hpp"

namespace tile2d {
namespace {

/// A room of the three built-in kinds has no better place for a hazard than wall.
LayerRole role_of_sign(const Source& source, int sign) {
    for (const int mark : source.signs[sign]) {
        const std::string& guess = source.marks[mark].guess;
        if (guess.empty()) continue;
        return guess == "door"                        ? LayerRole::door
               : guess == "wall" || guess == "hazard" ? LayerRole::wall
                                                      : LayerRole::floor;
    }
    return LayerRole::unused;
}

TiledLayer bare_layer(const Source& source, const SourceLayer& layer) {
    const Size size = layer.signs.size();
    TiledLayer bare{layer.art.name, layer.location, Grid<std::uint8_t>(size), Grid<LayerRole>(size), layer.hidden};
    for_each_cell(layer.signs.bounds(), [&](Point cell) {
        bare.filled[cell] = layer.signs[cell] != 0 ? 1 : 0;
        bare.tile_roles[cell] = role_of_sign(source, layer.signs[cell]);
    });
    return bare;
}

Result<TiledMap> read_bare_map(const std::string& path, std::string_view text, const FileSource* files) {
    SourceReading reading{files};
    TiledReader reader(reading, TiledReader::Wanted::bare_room);
    SourceDocument document(path, std::string(text), reading.log);
    reader.read_map(document);
    document.finish();
    if (reading.log.failed()) return {std::nullopt, reading.log.take()};
    const Source source = reader.finish();
    const SourceLevel& level = source.levels.front();
    TiledMap map{.path = path, .size = level.size, .properties = level.properties};
    for (const SourceLayer& layer : level.layers) map.layers.push_back(bare_layer(source, layer));
    for (const SourceObject& object : level.objects) {
        std::vector<std::string> labels = object.classes;
        if (!object.name.empty()) labels.insert(labels.begin(), object.name);
        if (object.drawing) {
            reading.log.lose(path, object.location,
                             fmt::format("{}, which is text, a line or a polygon", label_of(object)));
        } else if (!labels.empty()) {
            map.objects.push_back({labels, object.location, object.cell, as_properties(object.fields)});
        }
    }
    if (!map.layers.empty())
        document.lose(document.root()["tilesets"], "the pictures of the tiles; import with --into to bring them along");
    return {std::move(map), reading.log.take()};
}

}  // namespace

Result<TiledMap> read_tiled_map(const std::string& path, std::string_view text) {
    return read_bare_map(path, text, nullptr);
}

Result<TiledMap> read_tiled_map(const std::string& path, std::string_view text, const FileSource& files) {
    return read_bare_map(path, text, &files);
}

}  // namespace tile2d
