#include <algorithm>
#include <map>
#include <tile2d/content/project.hpp>
#include <tile2d/content/world_files.hpp>

#include "look/look_tables.hpp"

namespace tile2d {
namespace {

void add_tilesets(const Project& project, ImageCache& images, std::span<const std::shared_ptr<const Atlas>> earlier,
                  LookTables& tables) {
    const FileSource* files = project.files.get();
    for (const auto& file : project.looks ? project.looks->looks : LookFiles{}.looks) {
        for (const LookTileset& tileset : file->value.tilesets) {
            if (!tables.tileset_names[file->value.name].try_emplace(tileset.name, tables.tilesets.size()).second)
                continue;
            const auto same = std::ranges::find_if(earlier, [&](const auto& atlas) {
                return atlas->is_made_of(file->path, tileset, tables.tile_size, files, images);
            });
            tables.tilesets.push_back(
                same != earlier.end() ? *same
                                      : std::make_shared<Atlas>(file->path, tileset, tables.tile_size, files, images));
        }
    }
    tables.tilesets.push_back(std::make_shared<Atlas>("", LookTileset{}, tables.tile_size, nullptr, images));
}

std::shared_ptr<const LookTables> tables_of(const Project& project, ImageCache& images,
                                            std::span<const std::shared_ptr<const Atlas>> earlier) {
    const Manifest& manifest = project.manifest.value;
    const Projection projection = projection_of(manifest);
    auto tables =
        std::make_shared<LookTables>(LookTables{projection, projection.tile_size(), TileKinds(manifest.tiles)});
    add_tilesets(project, images, earlier, *tables);
    const auto compile = [&](const std::string& name, std::span<const TileKind> kinds) {
        const LookFile* file = project.looks ? project.looks->find(name) : nullptr;
        if (file == nullptr) return -1;
        tables->looks.push_back(compile_look(Lineage(*project.looks, *file), kinds, tables->tile_size, *tables));
        return static_cast<int>(tables->looks.size()) - 1;
    };
    for (const Theme& theme : manifest.themes) {
        const auto twin = std::ranges::find(tables->theme_names, theme.look) - tables->theme_names.begin();
        tables->theme_looks.push_back(twin < std::ssize(tables->theme_names)
                                          ? tables->theme_looks[twin]
                                          : compile(theme.look, tables->kinds.all()));
        tables->theme_names.push_back(theme.look);
    }
    if (const WorldFile* world = project.world ? project.world->world.get() : nullptr)
        tables->world_look = compile(world->value.look, kinds_of_world(world->value));
    // A look also knows the tilesets of those that it is like.
    for (const auto& file : project.looks ? project.looks->looks : LookFiles{}.looks) {
        const Lineage lineage(*project.looks, *file);
        for (const LookFile* older : lineage.files()) {
            const std::map<std::string, int> inherited = tables->tileset_names[older->value.name];
            tables->tileset_names[file->value.name].insert(inherited.begin(), inherited.end());
        }
    }
    return tables;
}

}  // namespace

Looks::Looks() : Looks(Project{}) {}

Looks::Looks(const Project& project) {
    ImageCache images;
    tables_ = tables_of(project, images, {});
}

Looks::Looks(const Project& project, ImageCache& images, const Looks& earlier)
    : tables_(tables_of(project, images, earlier.tilesets())) {}

bool Looks::empty() const { return tables_->tileset_names.empty(); }

const Projection& Looks::projection() const { return tables_->projection; }

std::span<const std::shared_ptr<const Atlas>> Looks::tilesets() const { return tables_->tilesets; }

int Looks::find_tileset(std::string_view name, std::string_view look) const {
    if (const auto own = tables_->tileset_names.find(look); own != tables_->tileset_names.end()) {
        if (const auto found = own->second.find(std::string(name)); found != own->second.end()) return found->second;
    }
    const auto found = std::ranges::find_if(
        tables_->tilesets, [&](const auto& atlas) { return !name.empty() && atlas->tileset().name == name; });
    return found == tables_->tilesets.end() ? -1 : static_cast<int>(found - tables_->tilesets.begin());
}

int Looks::find_tileset(std::string_view name, int theme) const {
    return find_tileset(name,
                        theme >= 0 && theme < std::ssize(tables_->theme_names) ? tables_->theme_names[theme] : "");
}

std::span<const RuleSource> Looks::rules() const { return tables_->rules; }

bool Looks::dresses_theme(int theme) const {
    return theme >= 0 && theme < std::ssize(tables_->theme_looks) && tables_->theme_looks[theme] >= 0;
}

bool Looks::dresses_world() const { return tables_->world_look >= 0; }

}  // namespace tile2d
