#include <fmt/core.h>

#include <algorithm>
#include <tile2d/content/project.hpp>
#include <tile2d/core/files.hpp>
#include <tile2d/core/text.hpp>

#include "core/reporter.hpp"
#include "look/look_tables.hpp"

namespace tile2d {
namespace {

/// With an image missing every tile is, and saying so would bury the cause.
bool lacks_tile(const Atlas& atlas, int tile) { return tile >= 0 && atlas.image_faults().empty() && !atlas.has(tile); }

std::string no_such_tile(const Atlas& atlas, int tile) {
    const std::string has = atlas.tileset().image.empty() ? "it has no `picture` of that number"
                                                          : fmt::format("its tiles are 0 to {}", atlas.count() - 1);
    return fmt::format("the tileset {} has no tile {}, so a magenta check is drawn; {}", ticked(atlas.tileset().name),
                       tile, has);
}

void check_tileset_art(const LookFile& file, std::size_t index, const Atlas& atlas, Reporter& reporter) {
    const auto place = [&](const std::string& part) {
        return file.places.find(fmt::format("/tilesets/{}/{}", index, part));
    };
    for (const auto& [image, fault] : atlas.image_faults()) {
        reporter.error(place("image"), "missing-image",
                       fmt::format("the image {} cannot be used, so its tiles are drawn as a magenta check: {}",
                                   ticked(image_path(file.path, image)), fault));
    }
    if (atlas.image() != nullptr && atlas.count() == 0) {
        reporter.error(place("size"), "bad-tileset",
                       fmt::format("the image is {}x{}, which holds no tile of {}x{}; mend `size` or `margin`",
                                   atlas.image()->width(), atlas.image()->height(), atlas.tile_size().width,
                                   atlas.tile_size().height));
    }
    const std::vector<TileAnimation>& animations = atlas.tileset().animations;
    for (std::size_t i = 0; i < animations.size(); ++i) {
        const auto missing =
            std::ranges::find_if(animations[i].frames, [&](TileFrame frame) { return lacks_tile(atlas, frame.tile); });
        if (missing != animations[i].frames.end())
            reporter.error(place(fmt::format("animations/{}", i)), "unknown-tile", no_such_tile(atlas, missing->tile));
    }
}

/// The rules of a look that this one is like are checked too, against the images that it gives them.
void check_rule_art(const Lineage& lineage, const LookFile& file, const Looks& looks, Reporter& reporter) {
    const LookFile& own = *lineage.files().front();
    for (const LookLayer& layer : file.value.layers) {
        for (const LookRule& rule : layer.rules) {
            const Lineage::Tileset found = lineage.tileset(rule.tileset.empty() ? layer.tileset : rule.tileset);
            if (found.tileset == nullptr || (&file != &own && found.file != &own)) continue;
            const Atlas& atlas = *looks.tilesets()[looks.find_tileset(found.tileset->name, own.value.name)];
            for (std::size_t i = 0; i < rule.variants.size() && !reporter.full(); ++i) {
                const std::span<const RuleTile> tiles = rule.variants[i].tiles.cells();
                const auto missing =
                    std::ranges::find_if(tiles, [&](RuleTile tile) { return lacks_tile(atlas, tile.tile); });
                if (missing == tiles.end()) continue;
                const std::string pointer =
                    &file != &own ? "/like"
                                  : fmt::format("/layers/{}/rules/{}/tiles/{}", &layer - file.value.layers.data(),
                                                &rule - layer.rules.data(), i);
                reporter.error(own.places.find(pointer), "unknown-tile", no_such_tile(atlas, missing->tile));
            }
        }
    }
}

void check_painted_art(const RoomFile& file, const Looks& looks, Reporter& reporter) {
    for (std::size_t index = 0; index < file.value.layers.size(); ++index) {
        const PaintedLayer& layer = file.value.layers[index];
        std::vector<int> tilesets;
        for (const std::string& name : layer.tilesets) {
            tilesets.push_back(looks.find_tileset(name, file.value.theme));
            if (tilesets.back() >= 0) continue;
            reporter.error(
                file.places.find(fmt::format("/layers/{}", index)), "unknown-tileset",
                fmt::format("no look has a tileset {}, so its tiles are drawn as a magenta check; add one of that name",
                            ticked(name)));
        }
        std::vector<Point> cells;
        for_each_cell(layer.cells.bounds(), [&](Point cell) {
            const PaintedTile tile = layer.cells[cell];
            if (tile.tile >= 0 && tilesets[tile.tileset] >= 0 &&
                lacks_tile(*looks.tilesets()[tilesets[tile.tileset]], tile.tile))
                cells.push_back(cell);
        });
        if (cells.empty()) continue;
        const PaintedTile first = layer.cells[cells[0]];
        reporter
            .error(file.places.find(fmt::format("/layers/{}/{}", index, cells[0].y)), "unknown-tile",
                   no_such_tile(*looks.tilesets()[tilesets[first.tileset]], first.tile))
            .cells = cells;
    }
}

}  // namespace

Diagnostics check_art(const Project& project, const Looks& looks) {
    Diagnostics problems;
    for (const auto& file : project.looks ? project.looks->looks : LookFiles{}.looks) {
        if (!file->parsed || project.looks->find(file->value.name) != file.get()) continue;
        Reporter reporter(file->path);
        for (std::size_t i = 0; i < file->value.tilesets.size(); ++i) {
            check_tileset_art(*file, i,
                              *looks.tilesets()[looks.find_tileset(file->value.tilesets[i].name, file->value.name)],
                              reporter);
        }
        const Lineage lineage(*project.looks, *file);
        for (const LookFile* source : lineage.files()) check_rule_art(lineage, *source, looks, reporter);
        append(problems, reporter.take());
    }
    for (const RoomFile& file : project.rooms) {
        if (!file.parsed || file.value.layers.empty()) continue;
        Reporter reporter(file.path);
        check_painted_art(file, looks, reporter);
        append(problems, reporter.take());
    }
    return problems;
}

}  // namespace tile2d
