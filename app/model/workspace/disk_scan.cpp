#include "model/workspace/disk_scan.hpp"

#include <system_error>
#include <tile2d/render/sprite_library.hpp>

#include "model/workspace/documents.hpp"

namespace tile2d::editor {
namespace {

namespace fs = std::filesystem;

ImageStamps stamp_images(const Project& project) {
    ImageStamps stamps;
    for (const char* extension : {".png", ".json"}) {
        for (const std::string& path : project.files->list(project.manifest.value.sprites, extension)) {
            const fs::path file = project.root / to_path(path);
            std::error_code ignored;
            stamps[path] = {fs::file_size(file, ignored), fs::last_write_time(file, ignored)};
        }
    }
    return stamps;
}

class WatchPlanner {
public:
    explicit WatchPlanner(fs::path root) : root_(std::move(root)) {}

    void add_file(const fs::path& path) {
        add_entry(path.lexically_normal());
        std::error_code error;
        if (const fs::path target = fs::weakly_canonical(path, error); !error) add_entry(target);
    }

    void add_tree(const fs::path& path) {
        add_file(path);
        std::error_code error;
        const fs::path folder = fs::canonical(path, error);
        if (error || std::exchange(list_[folder].everything, true)) return;
        for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
            if (to_utf8(entry->path().filename()).starts_with('.')) continue;
            std::error_code ignored;
            if (entry->is_directory(ignored)) {
                add_tree(entry->path());
            } else if (entry->is_symlink(ignored)) {
                add_file(entry->path());
            }
        }
    }

    WatchList take() { return std::move(list_); }

private:
    // Files are replaced by renaming, and so are whole folders, which only the folder above gets to see.
    void add_entry(fs::path path) {
        if (!path.has_filename()) path = path.parent_path();
        for (; path.has_relative_path(); path = path.parent_path()) {
            if (!list_[path.parent_path()].names.insert(to_utf8(path.filename())).second || path == root_) return;
        }
    }

    fs::path root_;
    WatchList list_;
};

}  // namespace

DiskScan scan_disk(const fs::path& project, const ImageStamps& known_images) {
    Project loaded = load_project(project);
    DiskScan scan;
    scan.frame.root = loaded.root;
    scan.frame.files = loaded.files;
    scan.frame.diagnostics = loaded.diagnostics;
    if (loaded.files) scan.images = stamp_images(loaded);
    if (scan.images != known_images) scan.sprites = std::make_shared<const SpriteLibrary>(load_sprites(loaded));

    scan.catalog_path = loaded.catalog.path.empty() ? loaded.manifest.value.catalog : loaded.catalog.path;
    scan.files[manifest_file_name] = {DocumentKind::manifest, version_of(std::move(loaded.manifest))};
    // A manifest may name itself as the catalog, and one path is one document.
    if (scan.catalog_path == manifest_file_name) scan.catalog_path = Manifest{}.catalog;
    scan.files[scan.catalog_path] = {DocumentKind::catalog, version_of(std::move(loaded.catalog))};
    for (RoomFile& room : loaded.rooms) {
        const std::string path = room.path;
        scan.files.try_emplace(path, DiskFile{DocumentKind::room, version_of(std::move(room))});
    }
    if (!loaded.world) return scan;
    if (const auto& world = loaded.world->world) {
        scan.files.try_emplace(world->path, DiskFile{DocumentKind::world, {make_content(world->text), world}});
    }
    for (const auto& blueprint : loaded.world->blueprints) {
        scan.files.try_emplace(blueprint->path,
                               DiskFile{DocumentKind::blueprint, {make_content(blueprint->text), blueprint}});
    }
    return scan;
}

WatchList folders_to_watch(const fs::path& root, const Manifest& manifest) {
    WatchPlanner planner(root);
    for (const std::string& file : {std::string(manifest_file_name), manifest.catalog, manifest.world}) {
        planner.add_file(root / to_path(file));
    }
    for (const std::string& folder : {manifest.rooms, manifest.blueprints, manifest.sprites}) {
        planner.add_tree(root / to_path(folder));
    }
    return planner.take();
}

}  // namespace tile2d::editor
