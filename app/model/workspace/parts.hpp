#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/jobs/jobs.hpp"
#include "model/workspace/disk_scan.hpp"
#include "model/workspace/documents.hpp"
#include "model/workspace/editing.hpp"
#include "model/workspace/folder_watcher.hpp"
#include "model/workspace/live_checks.hpp"
#include "model/workspace/looks_cache.hpp"
#include "model/workspace/recovery_writer.hpp"
#include "model/workspace/snapshots.hpp"
#include "model/workspace/workspace.hpp"

namespace tile2d::editor {

/// Following the project's folder.
struct DiskState {
    /// Forgets a scan that may have seen the disk before a write, and asks for another.
    void drop_scan();

    ImageStamps images;
    /// Set by the watcher's thread.
    std::atomic<bool> stale = false;
    /// A scan that waits for update().
    std::shared_ptr<const DiskScan> arrived;
    /// Rises whenever a document takes on what the disk holds.
    std::uint64_t reloads = 0;
    bool warned_of_watching = false;
    /// The designer has allowed saving outside the project's folder.
    bool may_write_outside = false;
    std::optional<Task> scan;
    std::optional<FolderWatcher> watcher;
};

/// What a workspace is made of while one project is open. Private to this folder.
struct WorkspaceParts {
    WorkspaceParts(WorkspaceOptions given, std::uint64_t revision);

    /// An edit by the designer, which moves the focus to `focus`.
    void apply(const Contents& contents, const Edit& edit, const std::string& focus);
    /// False, with a notice, for a document that must not be rewritten because it does not parse.
    bool may_rewrite(const std::string& path);
    /// To be called after anything changed a document.
    void changed();
    void refuse(std::string why) { notices.push_back({std::move(why), true}); }
    /// This project's own folder of that name in the state folder; empty when there is none.
    std::filesystem::path state_folder(const char* name) const;
    std::filesystem::path trash() const { return state_folder("deleted"); }

    WorkspaceOptions options;
    /// The project, less its documents.
    Project frame;
    std::shared_ptr<const SpriteLibrary> sprites;
    Documents documents;
    Editing editing{documents};
    Selection selection;
    std::vector<Notice> notices;
    Snapshots edited{&Document::edited};
    Snapshots saved{&Document::saved};
    LooksCache looks;
    LiveChecks checks;
    DiskState disk;
    std::optional<RecoveryWriter> recovery;
};

}  // namespace tile2d::editor
