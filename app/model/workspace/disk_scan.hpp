#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <tile2d/content/project.hpp>
#include <utility>

#include "model/workspace/folder_watcher.hpp"
#include "model/workspace/version.hpp"

namespace tile2d {
struct SpriteLibrary;
}

namespace tile2d::editor {

/// The size and time of each image and sheet, by path.
using ImageStamps = std::map<std::string, std::pair<std::uintmax_t, std::filesystem::file_time_type>>;

struct DiskFile {
    DocumentKind kind = DocumentKind::room;
    Version version;
};

/// A project as the command line would read it. A manifest or a catalog that is missing is there with no text.
struct DiskScan {
    /// The project, less its documents.
    Project frame;
    std::map<std::string, DiskFile> files;
    std::string catalog_path;
    ImageStamps images;
    /// Null when no image has changed.
    std::shared_ptr<const SpriteLibrary> sprites;
};

/// What an earlier scan found, and need not be worked out again where the disk is still the same.
struct KnownFiles {
    ContentPtr manifest;
    /// Those that parsed.
    std::map<std::string, Version> rooms;
    ImageStamps images;
};

/// For any thread.
DiskScan scan_disk(const std::filesystem::path& root, const KnownFiles& known);

/// The folders in which a change could alter scan_disk(): also those where a missing folder would appear, and those
/// that links lead to.
WatchList folders_to_watch(const std::filesystem::path& root, const Manifest& manifest, const ImageStamps& images = {});

}  // namespace tile2d::editor
