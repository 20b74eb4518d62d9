#pragma once

#include <string>
#include <tile2d/core/file_names.hpp>
#include <tile2d/core/files.hpp>
#include <vector>

namespace tile2d {

/// The path under which `files` has the image `path`. A file may come back from another system with its accents in
/// the other Unicode form.
inline std::string as_stored(const FileSource& files, const std::string& path) {
    if (files.exists(path)) return path;
    const std::size_t slash = path.rfind('/');
    const std::string folder = slash == std::string::npos ? "." : path.substr(0, slash);
    for (const std::string& other : files.exists(folder) ? files.list(folder, ".png") : std::vector<std::string>{}) {
        if (composed(other) == composed(path)) return other;
    }
    return path;
}

}  // namespace tile2d
