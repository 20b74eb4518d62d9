#pragma once

#include <filesystem>

namespace tile2d::editor {

/// A claim on a name that the system gives up when the process ends, however it ends.
class FileLock {
public:
    /// Makes the file if need be, and does not wait.
    explicit FileLock(std::filesystem::path path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    /// Removes the file if it was held.
    ~FileLock();

    bool held() const { return descriptor_ >= 0; }

private:
    std::filesystem::path path_;
    int descriptor_;
};

}  // namespace tile2d::editor
