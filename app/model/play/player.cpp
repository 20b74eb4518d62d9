#include "model/play/player.hpp"

#include <fmt/core.h>

#include <csignal>
#include <cstdint>
#include <exception>
#include <utility>

#include "model/settings/settings.hpp"

namespace tile2d::editor {
namespace {

std::string signal_meaning(int signal) {
    switch (signal) {
        case SIGSEGV:
            return "crashed: segmentation fault";
        case SIGABRT:
            return "crashed: aborted";
        case SIGFPE:
            return "crashed: arithmetic fault";
        case SIGILL:
            return "crashed: illegal instruction";
        default:
            return "was ended from outside or crashed";
    }
}

}  // namespace

Player::Player(Jobs& jobs, Settings& settings, PlayerOptions options)
    : settings_(settings), options_(std::move(options)), task_(jobs) {}

void Player::play(PlayRequest request) {
    stop();
    console_.clear();
    request_ = std::move(request);
    try {
        command_ = play_command(*request_.project, request_.target == PlayTarget::world, options_.places);
    } catch (const PlayError& error) {
        return finish(PlayState::failed, fmt::format("Cannot play: {}", error.what()));
    }
    if (trusted(command_, *request_.project, settings_)) return prepare();
    state_ = PlayState::confirming;
    status_ = "Waiting for your answer";
}

std::vector<std::string> Player::words_to_confirm() const { return shown_words(command_, *request_.project); }

void Player::confirm() {
    if (state_ != PlayState::confirming) return;
    trust(command_, *request_.project, settings_);
    try {
        settings_.save();
    } catch (const FileError& error) {
        console_.add(ConsoleLine::Kind::failure, fmt::format("Your answer could not be saved: {}", error.what()));
    }
    prepare();
}

void Player::prepare() {
    state_ = PlayState::preparing;
    status_ = "Starting…";
    task_.start([this, request = request_, command = command_](Job& job) {
        try {
            job.post([this, plan = plan_play(request, command, job.cancel_flag())] {
                waiting_ = plan;
                update();
            });
        } catch (const std::exception& error) {
            job.post([this, text = fmt::format("Cannot play: {}", error.what())] { finish(PlayState::failed, text); });
        }
    });
}

void Player::launch(const PlayPlan& plan) {
    for (const std::string& note : plan.notes) console_.add(ConsoleLine::Kind::note, note);
    std::string line = "> " + shown_word(to_utf8(command_.sample ? command_.program.filename() : command_.program));
    for (const std::string& argument : plan.arguments) line += ' ' + shown_word(argument);
    console_.add(ConsoleLine::Kind::note, line);

    try {
        run_ = Run{plan.scratch, std::make_unique<ChildProcess>(
                                     ProcessOptions{command_.program, plan.arguments, plan.folder, options_.wake})};
    } catch (const std::exception& error) {
        return finish({.failure = error.what()});
    }
    state_ = PlayState::running;
    status_ = fmt::format("Playing seed {}", plan.seed);
    if (request_.target != PlayTarget::world) status_ += fmt::format(", depth {}", plan.depth);
    if (options_.started) options_.started(request_, plan);
}

void Player::stop() {
    task_.cancel();
    waiting_.reset();
    if (state_ == PlayState::running) {
        run_->process->stop(options_.patience);
        state_ = PlayState::stopping;
        status_ = "Stopping…";
    } else if (state_ == PlayState::confirming || state_ == PlayState::preparing) {
        finish(PlayState::ended, "Not started.");
    }
}

void Player::update() {
    if (run_) {
        const ProcessNews news = run_->process->take_news();
        // In any other state this is the game before, whose last words would pass for those of the next.
        if (state_ == PlayState::running || state_ == PlayState::stopping) {
            if (news.dropped > 0) console_.skip_output();
            console_.add_output(news.output);
            if (news.end) finish(*news.end);
        }
        if (news.end) run_.reset();
    }
    if (waiting_ && !run_) launch(*std::exchange(waiting_, std::nullopt));
}

void Player::finish(PlayState state, std::string status) {
    state_ = state;
    status_ = std::move(status);
    console_.add(state == PlayState::failed ? ConsoleLine::Kind::failure : ConsoleLine::Kind::note, status_);
}

void Player::finish(const ProcessEnd& end) {
    if (!end.failure.empty()) {
        finish(PlayState::failed, fmt::format("Cannot start {}: {}.", to_utf8(command_.program), end.failure));
    } else if (end.killed) {
        finish(PlayState::failed, "The game did not respond to Stop, and was killed.");
    } else if (end.asked_to_stop) {
        finish(PlayState::ended, "The game was stopped.");
    } else if (end.signal != 0) {
        finish(PlayState::failed, fmt::format("The game {} (signal {}).", signal_meaning(end.signal), end.signal));
    } else if (const auto status = static_cast<std::uint32_t>(end.exit_code); status >> 28U == 0xCU) {
        // Windows has no signals, and gives the fault as the exit code.
        finish(PlayState::failed, fmt::format("The game crashed (status 0x{:08X}).", status));
    } else {
        finish(end.exit_code == 0 ? PlayState::ended : PlayState::failed,
               fmt::format("The game ended with exit code {}.", end.exit_code));
    }
}

}  // namespace tile2d::editor
