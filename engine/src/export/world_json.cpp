#include <fmt/core.h>

#include <charconv>
#include <tile2d/content/manifest.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/export/world_json.hpp>
#include <utility>

#include "export/entity_json.hpp"

namespace tile2d {

std::string world_json(const WorldRegion& region, const World& world, const Catalog* catalog) {
    std::string text;
    WorldJsonWriter writer([&text](std::string_view part) { text += part; }, region.seed, region.area, world, catalog);
    writer.add(region);
    writer.finish();
    return text;
}

WorldJsonWriter::WorldJsonWriter(Sink write, Seed seed, Rect area, const World& world, const Catalog* catalog)
    : write_(std::move(write)), area_(area), catalog_(catalog) {
    std::string solid;
    if (catalog != nullptr) {
        solid = R"("solid":[false)";
        for (const TileType& type : world.tiles) solid += type.solid ? ",true" : ",false";
        solid += "],";
    }
    std::string legend;
    for (const std::string& name : world.legend()) legend += (legend.empty() ? "" : ",") + json_string(name);
    write_(fmt::format(R"({{"format":{},"seed":{},"x":{},"y":{},"width":{},"height":{},"legend":[{}],{}"tiles":[)",
                       format_version, seed, area.x, area.y, area.width, area.height, legend, solid));
}

const std::string& WorldJsonWriter::members_of(const std::string& id) {
    const auto [members, fresh] = known_.try_emplace(id);
    if (const Entity* entity = fresh && catalog_ != nullptr ? catalog_->find(id) : nullptr) {
        members->second = fmt::format(R"(,"class":"{}"{})", to_string(entity->entity_class), catalog_members(*entity));
    }
    return members->second;
}

void WorldJsonWriter::add(const WorldRegion& band) {
    const bool first = band.area.bottom() == area_.bottom();
    std::string row(static_cast<std::size_t>(band.area.width) * 4 + 2, ' ');
    for (int y = 0; y < band.tiles.height(); ++y) {
        char* end = row.data();
        if (!first || y > 0) *end++ = ',';
        *end++ = '[';
        for (const TileId tile : band.tiles.row(y)) {
            end = std::to_chars(end, end + 3, tile).ptr;
            *end++ = ',';
        }
        end[-1] = ']';
        write_({row.data(), static_cast<std::size_t>(end - row.data())});
    }
    for (const WorldEntity& entity : band.entities) {
        entities_ += fmt::format(R"({}{{"id":{},"x":{},"y":{}{}}})", entities_.empty() ? "" : ",",
                                 json_string(entity.id), entity.cell.x, entity.cell.y, members_of(entity.id));
    }
    for (const Structure& structure : band.structures) {
        const Rect area = structure.area;
        // It reaches into the band above, which has listed it.
        if (!first && area.bottom() > band.area.bottom()) continue;
        structures_ +=
            fmt::format(R"({}{{"blueprint":{},"x":{},"y":{},"width":{},"height":{}}})", structures_.empty() ? "" : ",",
                        json_string(structure.blueprint), area.x, area.y, area.width, area.height);
    }
}

void WorldJsonWriter::finish() {
    write_(R"(],"entities":[)");
    write_(entities_);
    write_(R"(],"structures":[)");
    write_(structures_);
    write_("]}\n");
}

}  // namespace tile2d
