#pragma once

#include <filesystem>
#include <string>
#include <tile2d/content/project.hpp>

#include "model/workspace/edited_files.hpp"

namespace tile2d::editor {

/// A private temporary folder for one run of a game, removed with all that is in it. Everything throws on failure.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }

    /// Makes a twin of the project whose documents are as edited. All else in it is a link to the original, so the
    /// size of a game's other files costs nothing. Returns the twin's folder.
    std::filesystem::path copy_project(const Project& project, const EditedFiles& documents) const;

private:
    std::filesystem::path path_;
};

}  // namespace tile2d::editor
