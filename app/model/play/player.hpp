#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/jobs/jobs.hpp"
#include "model/play/child_process.hpp"
#include "model/play/console_log.hpp"
#include "model/play/play_plan.hpp"

namespace tile2d::editor {

class Settings;

enum class PlayState : std::uint8_t { idle, confirming, preparing, running, stopping, ended, failed };

struct PlayerOptions {
    ProgramPlaces places;
    /// Called from any thread when update() has work.
    std::function<void()> wake;
    /// Told the seed and depth of each game as it starts.
    std::function<void(const PlayRequest&, const PlayPlan&)> started;
    /// How long a game may take to stop before it is killed.
    std::chrono::milliseconds patience{2000};
};

/// Runs a project's game, one at a time. Nothing but play() ever starts a program. For the main thread.
class Player {
public:
    /// `settings` holds the commands that the user has confirmed.
    Player(Jobs& jobs, Settings& settings, PlayerOptions options);

    /// Stops the game before. A command that is not trusted waits in PlayState::confirming.
    void play(PlayRequest request);
    /// The program and its arguments, while confirming.
    std::vector<std::string> words_to_confirm() const;
    /// Runs exactly that command, and remembers it for the project.
    void confirm();
    /// Also declines a confirmation.
    void stop();

    /// Takes in the game's output and its end.
    void update();

    PlayState state() const { return state_; }
    bool active() const {
        return state_ != PlayState::idle && state_ != PlayState::ended && state_ != PlayState::failed;
    }
    /// The state in a sentence.
    const std::string& status() const { return status_; }
    ConsoleLog& console() { return console_; }

private:
    struct Run {
        /// First, so that the files outlive the process.
        std::shared_ptr<ScratchFolder> scratch;
        std::unique_ptr<ChildProcess> process;
    };

    void prepare();
    void launch(const PlayPlan& plan);
    void finish(PlayState state, std::string status);
    void finish(const ProcessEnd& end);

    Settings& settings_;
    PlayerOptions options_;
    PlayRequest request_;
    PlayCommand command_;
    PlayState state_ = PlayState::idle;
    std::string status_;
    ConsoleLog console_;
    std::optional<Run> run_;
    /// Ready to launch once the game before is gone, so that two never share a save file or a port.
    std::optional<PlayPlan> waiting_;
    Task task_;
};

}  // namespace tile2d::editor
