#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "model/jobs/jobs.hpp"
#include "model/workspace/workspace.hpp"
#include "test_files.hpp"

namespace tile2d::editor::test {

inline const std::string gallery = "rooms/gallery.room";
inline const std::string nave = "rooms/nave.room";
inline const std::string catalog_file = "catalog/entities.txt";

/// A scratch copy of the crypt project, and a state folder beside it.
struct ScratchProject {
    ScratchProject();

    /// The bytes of every file that is not hidden.
    std::map<std::string, std::string> on_disk() const;
    bool has(const std::string& path) const;
    /// As another program would.
    void append(const std::string& path, const std::string& text) const;
    /// With no watcher and no background checks.
    std::unique_ptr<Workspace> open() const;

    tile2d::test::TemporaryFolder folder;
    tile2d::test::TemporaryFolder state;
};

/// A workspace that is updated as the editor does it: only when it asks to be.
class WatchedWorkspace {
public:
    explicit WatchedWorkspace(const ScratchProject& project);

    /// False when it stops asking before `done` holds.
    bool run_until(const std::function<bool()>& done);
    Workspace* operator->() { return &workspace_; }
    Workspace& operator*() { return workspace_; }

private:
    void wake();

    std::mutex mutex_;
    std::condition_variable woken_;
    bool awake_ = false;
    Jobs jobs_;
    Workspace workspace_;
};

/// Flips a tile between wall and floor.
void paint(Workspace& workspace, const std::string& path, Point cell = {2, 1});
void set_weight(Workspace& workspace, const std::string& path, int weight, const Edit& edit = "Change weight");
/// The first failure among the notices; empty when there is none.
std::string refusal(Workspace& workspace);

}  // namespace tile2d::editor::test
