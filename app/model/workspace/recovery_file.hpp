#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "model/workspace/content.hpp"

namespace tile2d::editor {

/// A document with unsaved work.
struct UnsavedDocument {
    std::string path;
    /// The file that the work was based on, to tell whether it has changed since.
    ContentPtr saved;
    ContentPtr edited;
    bool conflict = false;
    /// The same for the old and the new name of a renamed document; else empty.
    std::string rename;
};

using UnsavedWork = std::vector<UnsavedDocument>;

/// Texts are counted in bytes and not escaped: they need not be UTF-8, and can be cut out with a text editor.
/// Throws FileError.
void write_recovery_file(const std::filesystem::path& file, const UnsavedWork& work);

/// Nothing for a file that is damaged or cannot be read.
std::optional<UnsavedWork> read_recovery_file(const std::filesystem::path& file);

}  // namespace tile2d::editor
