#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "model/settings/folder_listing.hpp"
#include "ui/shell/prompt.hpp"

namespace tile2d::editor {

class EditorFrame;

/// A path field over a list of a folder, for the body of a prompt.
class FileBrowser {
public:
    FileBrowser(EditorFrame& editor, FileRequest request);

    /// Returns whether a file was double-clicked.
    bool draw(float list_height);
    /// What the user has chosen so far; nothing while that is not of the kind asked for.
    std::optional<std::filesystem::path> choice() const;
    const FileRequest& request() const { return request_; }

private:
    std::filesystem::path typed() const;
    bool allowed(const std::filesystem::path& path) const;
    void show_folder(const std::filesystem::path& folder);
    void go_to(const std::filesystem::path& folder);
    void draw_path_row();
    bool draw_entries();

    FileRequest request_;
    std::filesystem::path home_;
    std::filesystem::path confinement_;
    std::filesystem::path folder_;
    FolderListing listing_;
    std::string path_text_;
};

void ask_for_file(EditorFrame& editor, FileRequest request);

}  // namespace tile2d::editor
