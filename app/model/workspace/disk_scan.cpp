#include "model/workspace/disk_scan.hpp"

#include <uv.h>

#include <algorithm>
#include <chrono>
#include <system_error>
#include <tile2d/content/look.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/render/sprite_library.hpp>

#include "model/workspace/kind_table.hpp"

namespace tile2d::editor {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> images_of_looks(const Project& project) {
    std::vector<std::string> paths;
    if (!project.looks) return paths;
    for (const auto& file : project.looks->looks) {
        for (const LookTileset& tileset : file->value.tilesets) {
            if (!tileset.image.empty()) paths.push_back(image_path(file->path, tileset.image));
            for (const TilePicture& picture : tileset.pictures) paths.push_back(image_path(file->path, picture.image));
        }
    }
    return paths;
}

ImageStamps stamp_images(const Project& project) {
    ImageStamps stamps;
    const auto stamp = [&](const std::string& path) {
        // On Windows std::filesystem tells the time in whole seconds, and would miss a quick second save.
        uv_fs_t request{};
        uv_fs_stat(nullptr, &request, to_utf8(project.root / to_path(path)).c_str(), nullptr);
        const uv_timespec_t time = request.statbuf.st_mtim;
        stamps[path] = {request.statbuf.st_size,
                        fs::file_time_type(std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec))};
        uv_fs_req_cleanup(&request);
    };
    for (const char* extension : {".png", ".json"})
        std::ranges::for_each(project.files->list(project.manifest.value.sprites, extension), stamp);
    // The folder too, for an image that only an unsaved look names.
    std::ranges::for_each(project.files->list(project.manifest.value.looks, ".png"), stamp);
    std::ranges::for_each(images_of_looks(project), stamp);
    return stamps;
}

/// A folder that does not list the rooms whose text is known, since parsing thousands takes far longer than reading.
class ChangedRoomsOnly final : public FileSource {
public:
    ChangedRoomsOnly(const FileSource& folder, const KnownFiles& known, std::map<std::string, DiskFile>& unchanged)
        : folder_(folder), known_(known), unchanged_(unchanged) {}

    bool exists(const std::string& path) const override { return folder_.exists(path); }

    std::string read(const std::string& path) const override {
        std::string text = folder_.read(path);
        // Rooms are read with the manifest's themes and kinds.
        if (path == manifest_file_name) same_manifest_ = known_.manifest && known_.manifest->text == text;
        return text;
    }

    std::vector<std::string> list(const std::string& folder, std::string_view extension) const override {
        std::vector<std::string> paths = folder_.list(folder, extension);
        if (!same_manifest_ || std::ssize(paths) > limits::rooms) return paths;
        std::erase_if(paths, [this](const std::string& path) { return take_as_known(path); });
        return paths;
    }

private:
    bool take_as_known(const std::string& path) const {
        const auto room = known_.rooms.find(path);
        try {
            if (room == known_.rooms.end() || folder_.read(path) != room->second.content->text) return false;
        } catch (const FileError&) {
            return false;
        }
        unchanged_[path] = {DocumentKind::room, room->second};
        return true;
    }

    const FileSource& folder_;
    const KnownFiles& known_;
    std::map<std::string, DiskFile>& unchanged_;
    mutable bool same_manifest_ = false;
};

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

DiskScan scan_disk(const fs::path& root, const KnownFiles& known) {
    DiskScan scan;
    const auto folder = std::make_shared<const FolderSource>(root);
    Project loaded = load_project(std::make_shared<const ChangedRoomsOnly>(*folder, known, scan.files));
    loaded.root = root;
    loaded.files = folder;
    scan.frame.root = loaded.root;
    scan.frame.files = loaded.files;
    scan.frame.diagnostics = loaded.diagnostics;
    scan.images = stamp_images(loaded);
    if (scan.images != known.images) scan.sprites = std::make_shared<const SpriteLibrary>(load_sprites(loaded));

    scan.catalog_path = loaded.catalog.path;
    // A manifest may name itself as the catalog, and one path is one document.
    if (scan.catalog_path == manifest_file_name) loaded.catalog.path = scan.catalog_path = Manifest{}.catalog;
    for (const KindRow& row : document_kinds()) {
        for (const AnyFile& file : row.part.take(loaded)) {
            scan.files.try_emplace(file.path(), DiskFile{row.kind, version_of(file)});
        }
    }
    return scan;
}

WatchList folders_to_watch(const fs::path& root, const Manifest& manifest, const ImageStamps& images) {
    WatchPlanner planner(root);
    for (const auto& [path, stamp] : images) {
        if (!path.starts_with(manifest.sprites + '/')) planner.add_file(root / to_path(path));
    }
    for (const KindRow& row : document_kinds()) {
        const fs::path place = root / to_path(row.place ? manifest.*row.place : manifest_file_name);
        row.extension ? planner.add_tree(place) : planner.add_file(place);
    }
    planner.add_tree(root / to_path(manifest.sprites));
    return planner.take();
}

}  // namespace tile2d::editor
