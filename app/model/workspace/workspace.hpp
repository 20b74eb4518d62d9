#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tile2d/content/project.hpp>
#include <utility>
#include <vector>

#include "model/workspace/document_kind.hpp"
#include "model/workspace/selection.hpp"

namespace tile2d {
struct SpriteLibrary;
class Looks;
}  // namespace tile2d

namespace tile2d::editor {

class Jobs;
struct WorkspaceParts;

/// Names an undo step. A plain string converts to it.
struct Edit {
    Edit(const char* text) : label(text) {}
    Edit(std::string text, std::uint32_t field_id = 0) : label(std::move(text)), field(field_id) {}

    std::string label;
    /// When not 0, edits from this field in a row are one gesture.
    std::uint32_t field = 0;
};

/// Something to tell the designer, such as why an edit was refused.
struct Notice {
    std::string text;
    bool failure = false;
};

struct WorkspaceOptions {
    /// Outside every project. It holds recovery files and deleted documents; when empty, neither is kept.
    std::filesystem::path state_folder;
    /// Called from any thread when update() has work. When empty, files are not watched.
    std::function<void()> wake;
    /// Runs the checks, and must outlive the workspace. When null, diagnostics() runs them itself.
    Jobs* jobs = nullptr;
};

/// The open project as documents, each named by its path in the project and held as text. For one thread.
/// Pointers and references that it returns stay valid, with their old value, until the next update() or open(),
/// so a panel may edit while it draws.
class Workspace {
public:
    explicit Workspace(WorkspaceOptions options = {});
    ~Workspace();

    /// Opens a folder or its `project.json`. Unsaved work of the project that was open stays in its recovery file.
    /// With an empty path, or before the first call, the workspace holds an empty project.
    void open(const std::filesystem::path& project);
    bool is_open() const;
    const std::filesystem::path& root() const;
    /// Once a frame, before drawing: takes in outside changes and keeps the recovery file fresh.
    void update();

    /// Rises whenever project() changes, within a gesture too.
    std::uint64_t revision() const;
    /// The project as edited, which any thread may read. Never null.
    std::shared_ptr<const Project> project() const;
    /// The project as it is on disk: the same pointer until that changes. Never null.
    std::shared_ptr<const Project> saved_project() const;
    /// The text of every document as edited, by path.
    std::map<std::string, std::string> files() const;
    /// Never null, and a new pointer whenever images were reloaded.
    std::shared_ptr<const SpriteLibrary> sprites() const;
    /// The same for the looks as edited, with their images.
    std::shared_ptr<const Looks> looks() const;
    /// The newest finished run of the checks of `--check`, which may lag behind an edit.
    const Diagnostics& diagnostics() const;
    /// The revision() that diagnostics() are about.
    std::uint64_t checked_revision() const;
    /// Those of one file.
    std::span<const Diagnostic> diagnostics(const std::string& path) const;

    const ManifestFile& manifest() const;
    const CatalogFile& catalog() const;
    /// Null when there is no such room. Unlike its text, its value holds the spawn points with an empty table.
    const RoomFile* room(const std::string& path) const;
    const RoomFile* current_room() const { return room(selection().room); }
    /// Sorted, broken files included.
    const std::vector<std::string>& paths(DocumentKind kind) const;
    /// Nothing when there is no such document.
    std::optional<DocumentKind> kind(const std::string& path) const;
    /// Empty when there is no such document.
    const std::string& text(const std::string& path) const;
    /// The revision() at which a document last changed, for caches.
    std::uint64_t revision(const std::string& path) const;

    /// Each is one undo step, or joins the open gesture. A file that does not parse refuses them, with a notice.
    bool set_manifest(const Manifest& manifest, const Edit& edit);
    bool set_catalog(const Catalog& catalog, const Edit& edit);
    bool set_room(const std::string& path, const Room& room, const Edit& edit);
    /// Any document, with text that need not parse. A new path where the manifest looks for files makes a document.
    bool set_text(const std::string& path, std::string text, const Edit& edit);

    /// Edits up to the commit, of any number of documents, are one undo step. Commits a gesture that is still open.
    void begin_gesture(std::string label);
    /// A gesture that changed nothing leaves no step. Both do nothing when no gesture is open.
    void commit_gesture();
    void cancel_gesture();
    bool in_gesture() const;
    /// A gesture from begin_gesture() is open. Undo, redo and outside changes wait for its end.
    bool in_drag() const { return in_gesture() && gesture_field() == 0; }
    /// Edit::field of the open gesture, or 0.
    std::uint32_t gesture_field() const;

    /// The label of the step that would be undone or redone; empty when there is none.
    std::string undo_label(const std::string& path) const;
    std::string redo_label(const std::string& path) const;
    bool undo(const std::string& path);
    bool redo(const std::string& path);

    bool modified(const std::string& path) const;
    std::vector<std::string> modified_paths() const;

    Selection& selection();
    const Selection& selection() const;
    /// Focuses a document, and makes it the current one if it is a room or a blueprint.
    void select(const std::string& path);
    /// Selects a document and asks its panel to show a line or cells.
    void reveal(const std::string& path, Location location = {}, std::vector<Point> cells = {});

    /// What happened since the last call.
    std::vector<Notice> take_notices();

    /// For the operations in this folder: saving, recovery, renaming and the like.
    WorkspaceParts& parts() { return *parts_; }
    const WorkspaceParts& parts() const { return *parts_; }

private:
    std::unique_ptr<WorkspaceParts> parts_;
};

}  // namespace tile2d::editor
