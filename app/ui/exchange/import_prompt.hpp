#pragma once

#include <filesystem>
#include <memory>

namespace tile2d::editor {

class Editor;
class ImportForm;

/// The dialog that shows what Tiled maps and LDtk projects will become, and asks what their tiles mean.
class ImportPrompt {
public:
    explicit ImportPrompt(Editor& editor) : editor_(editor) {}

    /// Asks for a file, or for a folder of them.
    void choose(bool folder);
    /// Files that come while the dialog is open join it, as those of one drop do.
    void open(const std::filesystem::path& path);

private:
    void ask(const std::shared_ptr<ImportForm>& form);

    Editor& editor_;
    std::weak_ptr<ImportForm> form_;
};

}  // namespace tile2d::editor
