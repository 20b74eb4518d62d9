#pragma once

#include <map>
#include <optional>
#include <string>
#include <tile2d/import/project_import.hpp>

#include "import/source.hpp"

namespace tile2d {

/// `imports/record.json`: what earlier imports decided, so that a later one decides alike.
struct ImportRecord {
    /// As in ImportChoices::kinds.
    Properties choices;
    /// The kind that each combination of marks became.
    Properties kinds;
    /// By its path in the project: the fingerprint of an image as it was copied in, and whose it is.
    Properties images;
    /// By its name in SourceNames: the fingerprint of a file that was imported, and the way to it from the project's
    /// folder.
    Properties sources;
};

/// What the stages of plan_import() share.
struct ImportWork {
    /// Before the import, in format 2.
    const Project& project;
    const ImportChoices& choices;
    Manifest manifest;
    ImportRecord record;
    ImportPlan plan;
    ImportLog log;
    /// The images that this import has placed, with their fingerprints.
    Properties placed_images;

    /// A file of the project as it is; nothing when there is none.
    std::optional<std::string> read(const std::string& path) const;
    /// Adds a file to the plan, unless it has these bytes already.
    void write(const std::string& path, std::string bytes);
    /// Copies in an image as `folder`/`name`.png, or with a number where that is another image, and gives its path.
    std::string place_image(const std::string& folder, const std::string& name, const std::string& owner,
                            const std::string& png);

    /// For a file of the project that would have to be rewritten, and cannot be read whole.
    void refuse_unread(const std::string& path);
    /// For what came from `source` and does not read back: a value past a limit of the project's own files.
    void refuse_unwritable(const std::string& source, const Diagnostics& reasons);
    void list_conflicts(const std::string& path, const std::vector<std::string>& conflicts);

    void read_record();
    void write_record();

    // An imported file starts with a comment that names its origin and its version: the text that the import made, of
    // which `imports` keeps a copy. Since the comment is part of the file, it follows renames, undo and version
    // control.

    /// Nothing when `text` did not come from `origin`, and empty text when the copy is gone.
    std::optional<std::string> imported_version(const std::string& text, const std::string& origin) const;
    /// Writes `text`, and notes in it that `version` is what `origin` gave.
    void write_imported(const std::string& path, std::string text, const std::string& origin,
                        const std::string& version);
};

/// `name` below `folder`, which may be empty or `.`.
std::string path_in(const std::string& folder, const std::string& name);

/// Decodes the images of a source, and keeps the latest.
class SourcePictures {
public:
    explicit SourcePictures(const Source& source) : source_(source) {}
    /// It has no pixels for a picture with no image.
    Framebuffer pixels_of(const SourcePicture& picture);
    /// The same, small enough for a list.
    Framebuffer swatch_of(const SourcePicture& picture);

private:
    const Source& source_;
    std::map<std::string, Framebuffer> images_;
    std::size_t pixels_held_ = 0;
};

}  // namespace tile2d
