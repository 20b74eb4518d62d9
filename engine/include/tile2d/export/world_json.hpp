#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <tile2d/content/catalog.hpp>
#include <tile2d/core/json_stream.hpp>
#include <tile2d/world/region.hpp>

namespace tile2d {

struct Dressing;

/// One line, its "\n" included. `catalog` is null where there is no project, and the document then says nothing of
/// what is solid or what its entities are.
std::string world_json(const WorldRegion& region, const World& world, const Catalog* catalog);

/// Writes the same document from the bands of WorldGenerator::generate_bands(), keeping no tiles.
class WorldJsonWriter {
public:
    using Sink = std::function<void(std::string_view)>;

    /// `catalog` must outlive it.
    WorldJsonWriter(Sink write, Seed seed, Rect area, const World& world, const Catalog* catalog);

    void add(const WorldRegion& band);
    void finish();
    /// The same with the member `art`.
    void finish(const Dressing& art);

private:
    void write_lists();
    const Entity* entity_named(const std::string& id);

    Sink write_;
    Rect area_;
    const Catalog* catalog_;
    /// By id, of those seen so far; null for one that the catalog lacks.
    std::map<std::string, const Entity*> known_;
    JsonStream json_;
    /// The items of the lists that follow the tiles.
    JsonStream entities_;
    JsonStream structures_;
};

}  // namespace tile2d
