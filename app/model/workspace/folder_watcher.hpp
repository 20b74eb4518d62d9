#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>

namespace tile2d::editor {

/// What matters in one folder, not counting the folders below it.
struct FolderInterest {
    /// Every name that is not hidden.
    bool everything = false;
    std::set<std::string> names;
};

using WatchList = std::map<std::filesystem::path, FolderInterest>;

/// Sleeps on a thread of its own until the system reports a change.
class FolderWatcher {
public:
    /// `changed` is called on that thread, once for a burst of changes.
    explicit FolderWatcher(std::function<void()> changed);
    FolderWatcher(const FolderWatcher&) = delete;
    FolderWatcher& operator=(const FolderWatcher&) = delete;
    ~FolderWatcher();

    /// Replaces what is watched, in force on return. Folders that do not exist are skipped. Returns why one that
    /// exists cannot be watched, or an empty string.
    std::string watch(const WatchList& folders);

private:
    class Loop;
    std::unique_ptr<Loop> loop_;
};

}  // namespace tile2d::editor
