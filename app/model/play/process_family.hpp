#pragma once

#include <memory>

namespace tile2d::editor {

/// A process and all that it starts, so that Stop also reaches the game behind a launcher.
class ProcessFamily {
public:
    /// Of a process that has just been started.
    explicit ProcessFamily(int process_id);

    /// As closing its window or its terminal would.
    void ask_to_end() const;
    void kill() const;

private:
    [[maybe_unused]] int process_id_;
    /// Handles, on Windows.
    std::shared_ptr<void> process_;
    std::shared_ptr<void> job_;
};

}  // namespace tile2d::editor
