#pragma once

#include <filesystem>

namespace tile2d::editor {

/// What the command line asks the editor to open.
struct Launch {
    /// The project's folder; empty when there is none to open.
    std::filesystem::path project;
    /// A room or blueprint to show first; may be empty.
    std::filesystem::path file;
};

}  // namespace tile2d::editor
