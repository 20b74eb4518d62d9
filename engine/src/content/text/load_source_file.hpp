#pragma once

#include <fmt/core.h>

#include <string>
#include <tile2d/content/source_file.hpp>
#include <tile2d/core/files.hpp>

namespace tile2d {

inline Diagnostic unreadable_file(const std::string& path, const FileError& error) {
    if (dynamic_cast<const FileTooLarge*>(&error) != nullptr)
        return {Severity::error, path, {}, "file-too-large", error.what()};
    return {Severity::error, path, {}, "unreadable", fmt::format("cannot be read: {}", error.what())};
}

/// `read` turns a path and its bytes into a SourceFile.
template <class Read>
auto load_source_file(const FileSource& files, const std::string& path, Read read) {
    try {
        return read(path, files.read(path));
    } catch (const FileError& error) {
        decltype(read(path, "")) file{path};
        file.diagnostics.push_back(unreadable_file(path, error));
        return file;
    }
}

}  // namespace tile2d
