#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <vector>

namespace tile2d::editor {

struct ProcessOptions {
    std::filesystem::path program;
    /// Less the program. No shell sees them.
    std::vector<std::string> arguments;
    std::filesystem::path working_folder;
    /// Called from another thread when take_news() has something, and not again until that was called.
    std::function<void()> wake;
};

struct ProcessEnd {
    /// Why it could not be started; else empty.
    std::string failure;
    int exit_code = 0;
    /// The signal that ended it, or 0.
    int signal = 0;
    bool asked_to_stop = false;
    /// It did not stop when asked.
    bool killed = false;
};

struct ProcessNews {
    /// Standard output and standard error, in the order written.
    std::string output;
    /// Bytes before `output` that were let go because they came faster than they were taken.
    std::size_t dropped = 0;
    /// Set once the process has been reaped and all its output is in.
    std::optional<ProcessEnd> end;
};

/// A running program, watched from a thread of its own so that nothing it does can hold up the caller.
class ChildProcess {
public:
    explicit ChildProcess(ProcessOptions options);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    /// Stops it with little patience, and waits until it is gone.
    ~ChildProcess();

    /// Asks it and its own children to end, and kills them if they have not after `patience`.
    void stop(std::chrono::milliseconds patience);
    ProcessNews take_news();

private:
    class Watcher;
    std::unique_ptr<Watcher> watcher_;
    std::thread thread_;
};

}  // namespace tile2d::editor
