#pragma once

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "model/workspace/file_lock.hpp"
#include "model/workspace/recovery_file.hpp"

namespace tile2d::editor {

inline constexpr const char* recovery_extension = ".recovery";

/// Held for as long as an editor is writing or offering `recovery_file`.
std::filesystem::path lock_path_of(std::filesystem::path recovery_file);

/// Keeps one editor's recovery file in step with its unsaved work. It has a thread of its own, so the file gets
/// written when the window draws no more frames, and a slow disk holds up no stroke.
class RecoveryWriter {
public:
    /// `failed` is called on the writer's thread when take_failure() has something to say.
    RecoveryWriter(const std::filesystem::path& folder, std::function<void()> failed);
    RecoveryWriter(const RecoveryWriter&) = delete;
    RecoveryWriter& operator=(const RecoveryWriter&) = delete;
    /// Writes what is pending. Only submitting no work removes the file.
    ~RecoveryWriter();

    /// Written within a second.
    void submit(UnsavedWork work);
    /// Waits until what was submitted is on disk. False when writing it failed.
    bool flush();
    /// The cause, once for each run of failures; else empty.
    std::string take_failure();

private:
    void run();
    /// Returns the cause of a failure.
    std::string store(const UnsavedWork& work);

    std::filesystem::path file_;
    std::function<void()> failed_;
    std::optional<FileLock> lock_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<UnsavedWork> pending_;
    bool writing_ = false;
    bool hurry_ = false;
    bool stopping_ = false;
    bool failing_ = false;
    std::string failure_;
    std::thread thread_;
};

}  // namespace tile2d::editor
