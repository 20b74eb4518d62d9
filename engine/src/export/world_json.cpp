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
    json_.open_object().member("format", 1).member("seed", seed).place(area).list("legend", world.legend());
    if (catalog != nullptr) {
        json_.key("solid").open_array().value(false);
        for (const TileType& type : world.tiles) json_.value(type.solid);
        json_.close();
    }
    write_(json_.key("tiles").open_array().take());
}

const Entity* WorldJsonWriter::entity_named(const std::string& id) {
    const auto [known, fresh] = known_.try_emplace(id, nullptr);
    if (fresh && catalog_ != nullptr) known->second = catalog_->find(id);
    return known->second;
}

void WorldJsonWriter::add(const WorldRegion& band) {
    const bool first = band.area.bottom() == area_.bottom();
    for (int y = 0; y < band.tiles.height(); ++y) write_(json_.array(band.tiles.row(y)).take());
    for (const WorldEntity& placed : band.entities) {
        entities_.open_object().member("id", placed.id).place(placed.cell);
        if (const Entity* entity = entity_named(placed.id)) {
            write_catalog_members(entities_.member("class", to_string(entity->entity_class)), *entity);
        }
        entities_.close();
    }
    for (const Structure& structure : band.structures) {
        // It reaches into the band above, which has listed it.
        if (!first && structure.area.bottom() > band.area.bottom()) continue;
        structures_.open_object().member("blueprint", structure.blueprint).place(structure.area).close();
    }
}

void WorldJsonWriter::write_lists() {
    json_.close().key("entities").open_array().literal(entities_.take()).close();
    json_.key("structures").open_array().literal(structures_.take()).close();
}

void WorldJsonWriter::finish() {
    write_lists();
    write_(json_.finish());
}

void WorldJsonWriter::finish(const Dressing& art) {
    write_lists();
    write_art(json_, art);
    write_(json_.finish());
}

}  // namespace tile2d
