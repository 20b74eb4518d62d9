#pragma once

#include <fmt/core.h>

#include <string>
#include <tile2d/content/source_file.hpp>
#include <tile2d/core/files.hpp>

namespace tile2d {

/// `read` turns a path and its bytes into a SourceFile.
template <class Read>
auto load_source_file(const FileSource& files, const std::string& path, Read read) {
    try {
        return read(path, files.read(path));
    } catch (const FileError& error) {
        decltype(read(path, "")) file{path};
        file.diagnostics.push_back(
            {Severity::error, path, {}, "unreadable", fmt::format("cannot be read: {}", error.what())});
        return file;
    }
}

}  // namespace tile2d
