#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "model/tools/motions.hpp"
#include "model/workspace/workspace.hpp"

namespace tile2d::editor {

/// The current room or blueprint of a workspace, as a sketch.
class Sheet {
public:
    explicit Sheet(Workspace& workspace) : workspace_(workspace) {}
    Sheet(const Sheet&) = delete;
    Sheet& operator=(const Sheet&) = delete;
    virtual ~Sheet() = default;

    Workspace& workspace() const { return workspace_; }
    /// Empty when there is no current document.
    const std::string& path() const { return path_; }
    /// Null when there is no current document, or it does not parse.
    const Sketch* sketch() const { return sketch_ ? &*sketch_ : nullptr; }
    /// Rises whenever the drawing changes.
    std::uint64_t revision() const { return revision_; }

    /// Takes in another document, or a change made by anything else. True when there was one.
    bool refresh();
    /// Shows `sketch` without writing it to the document, until the next set() or refresh() that finds a change.
    void show(Sketch sketch);
    void set(Sketch sketch, const Edit& edit);
    /// Cancels the workspace's gesture, which began with `start`.
    void revert(Sketch start);

    /// Whether the document is cheap enough to write at every step of a drag.
    virtual bool follows_drags() const = 0;
    virtual SideLimits side_limits() const = 0;
    /// A part of the drawing in the notation of the document's file.
    virtual std::string to_text(const Drawing& piece) const = 0;
    /// The reverse, or nothing for other text. May add to the document what the piece needs.
    virtual std::optional<Drawing> take_text(std::string_view text) = 0;

private:
    virtual const std::string& current_path() const = 0;
    virtual std::optional<Drawing> read() const = 0;
    virtual bool write(const Drawing& drawing, const Edit& edit) = 0;
    /// Changes whenever read() would give something else.
    virtual std::uint64_t source_revision() const { return workspace_.revision(path_); }
    void reread();
    void share_selected_points();

    Workspace& workspace_;
    std::string path_;
    std::optional<Sketch> sketch_;
    std::uint64_t revision_ = 0;
    std::uint64_t document_revision_ = 0;
    bool unwritten_ = false;
};

}  // namespace tile2d::editor
