#pragma once

#include <tile2d/tile2d.h>

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <tile2d/floor/entity_fields.hpp>
#include <tile2d/floor/floor.hpp>
#include <tile2d/floor/floor_content.hpp>
#include <tile2d/look/dress.hpp>
#include <tile2d/world/generator.hpp>
#include <vector>

#include "content/catalog/catalog_index.hpp"
#include "render/frame_sources.hpp"

namespace tile2d::c {

/// What the regions of a project refer to. They share it, and so outlive the project.
struct SharedWorld {
    explicit SharedWorld(const Project& project) : catalog(project.catalog.value), generator(*project.world, catalog) {}

    Catalog catalog;
    WorldGenerator generator;
    CatalogIndex index{catalog};
};

/// The looks of a project, whose images are read when art is first asked for. Levels share it, and so outlive the
/// project.
class SharedLooks {
public:
    struct Loaded {
        explicit Loaded(const Project& project);

        Looks looks;
        std::vector<tile2d_tileset> tilesets;
        /// By tileset, and by the name that its look gives it, the path of each image.
        std::vector<std::map<std::string, std::string>> images;
    };

    explicit SharedLooks(const Project& project)
        : project_{
              .files = project.files, .manifest = project.manifest, .world = project.world, .looks = project.looks} {}
    const Loaded& get() const;

private:
    Project project_;
    mutable std::mutex mutex_;
    mutable std::optional<Loaded> loaded_;
};

/// The files and the sprites that a game has asked for.
class Assets {
public:
    /// Throws FileError.
    const std::string& file(const Project& project, const std::string& path);
    const tile2d_frame* frame(const Project& project, std::string_view sprite, std::string_view animation,
                              std::int64_t milliseconds);

private:
    std::mutex mutex_;
    std::map<std::string, std::string> files_;
    std::optional<SpriteLibrary> sprites_;
    FrameSources sources_;
    std::map<const Sprite*, tile2d_frame> frames_;
};

/// The art of a level, and views of it for C.
struct LevelArt {
    Dressing dressing;
    std::vector<std::vector<tile2d_art_tile>> tiles;
    std::vector<std::vector<tile2d_rect>> boxes;
    std::vector<tile2d_art_layer> layers;
    std::string json;
};

/// The fields of an entity, and views of them for C.
struct EntityFields {
    explicit EntityFields(std::vector<FieldValue> fields);

    std::vector<FieldValue> values;
    std::vector<std::vector<tile2d_item>> items;
    std::vector<tile2d_field> views;
};

struct Problems {
    explicit Problems(const Project& project);

    Diagnostics diagnostics;
    std::vector<std::string> texts;
    std::vector<tile2d_problem> views;
};

/// `.\rooms\a.room` is `rooms/a.room`.
std::string normal_path(std::string path);

constexpr std::uint32_t packed(Color color) {
    return std::uint32_t{color.r} << 16U | std::uint32_t{color.g} << 8U | color.b;
}

constexpr tile2d_rect as_rect(Rect area) { return {area.x, area.y, area.width, area.height}; }

template <class T>
const T* item_or_null(const std::vector<T>& items, std::int32_t index) {
    return index >= 0 && index < std::ssize(items) ? &items[index] : nullptr;
}

}  // namespace tile2d::c

/// The engine's own values, and views of them for C.
struct tile2d_level {
    std::optional<std::string> error;
    std::optional<tile2d::Floor> floor;
    tile2d::TileMap floor_map;
    tile2d::Grid<tile2d::KindIndex> kind_map;
    std::shared_ptr<const tile2d::c::SharedWorld> world;
    tile2d::WorldRegion region;
    std::shared_ptr<const tile2d::c::SharedLooks> looks;

    tile2d_map map{};
    std::vector<tile2d_tile_type> tile_types;
    std::vector<tile2d_kind> kinds;
    std::vector<tile2d_entity> entities;
    std::vector<tile2d_area> areas;
    std::vector<tile2d_corridor> corridors;
    std::map<const tile2d::Properties*, std::vector<tile2d_property>> property_lists;
    std::map<const tile2d::Room*, std::vector<const char*>> tag_lists;
    std::deque<std::string> symbols;
    /// By entity, on a floor.
    std::deque<tile2d::c::EntityFields> fields;

    /// Over what is worked out on first use.
    mutable std::mutex mutex;
    mutable std::string json;
    mutable std::optional<tile2d::c::LevelArt> art;
};

struct tile2d_project {
    explicit tile2d_project(tile2d::Project loaded);

    /// Compiled on first use.
    tile2d::Result<tile2d::FloorContent> content_at(int depth) const;
    /// Found on first use, so that a game that never asks does not pay for the check.
    const tile2d::c::Problems& problems() const;

    tile2d::Project project;
    /// Null when it has no world.
    std::shared_ptr<const tile2d::c::SharedWorld> world;
    std::vector<tile2d_theme> themes;
    std::shared_ptr<const tile2d::c::SharedLooks> looks;
    mutable tile2d::c::Assets assets;

private:
    mutable std::mutex problems_mutex_;
    mutable std::optional<tile2d::c::Problems> problems_;
    mutable std::mutex mutex_;
    mutable std::optional<tile2d::FloorCompiler> compiler_;
    mutable std::map<int, tile2d::Result<tile2d::FloorContent>> contents_;
};
