#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stdexcept>
#include <string>

#include "model/install.hpp"
#include "model/play/player.hpp"
#include "model/settings/settings.hpp"
#include "test_files.hpp"

namespace tile2d::test {

/// A project, an editor's folder and a folder on the search path, with shell scripts for games. Every path holds a
/// space and Cyrillic letters.
class PlayRig {
public:
    static constexpr const char* plain_room = "size 5 5\nstart 1\ntiles\n##+##\n#...#\n+...+\n#...#\n##+##\n";

    /// `play` is the JSON of the command.
    explicit PlayRig(const std::string& play = R"(["./game"])") {
        set_command(play);
        write("project/catalog/entities.txt", "entity rat class=monster\n");
        write("project/rooms/cell.room", plain_room);
    }

    std::filesystem::path path(const std::string& relative) const { return folder_.path() / "мой проект" / relative; }
    void write(const std::string& relative, const std::string& text) const {
        folder_.write("мой проект/" + relative, text);
    }
    std::string read(const std::string& relative) const { return folder_.read("мой проект/" + relative); }

    void set_command(const std::string& play, const std::string& more = "") const {
        write("project/project.json", R"({"format": 1, )" + more + R"("play": )" + play + "}");
    }

    void script(const std::string& body, const std::string& relative = "project/game") const {
        write(relative, "#!/bin/sh\n" + body + "\n");
        permissions(path(relative), std::filesystem::perms::owner_all);
    }

    editor::PlayRequest request() const {
        return {.project = std::make_shared<const Project>(load_project(path("project")))};
    }

    /// Sleeps as the editor does: nothing is looked at unless the player or a job asked for it.
    template <class Condition>
    void wait_until(const Condition& done) {
        while (!done()) {
            std::unique_lock lock(mutex_);
            if (!woken_.wait_for(lock, std::chrono::seconds(60), [&] { return wakes_ > 0; })) {
                throw std::runtime_error("timed out: " + player.status());
            }
            wakes_ = 0;
            lock.unlock();
            jobs.deliver();
            player.update();
        }
    }
    void wait_for_output(const std::string& line) {
        wait_until([&] { return output().find(line + '\n') != std::string::npos || !player.active(); });
    }
    void wait_for_end() {
        wait_until([&] { return !player.active(); });
    }

    /// Confirms if asked to.
    void start(const editor::PlayRequest& wanted) {
        player.play(wanted);
        player.confirm();
    }
    std::string run(const editor::PlayRequest& wanted) {
        start(wanted);
        wait_for_end();
        return output();
    }

    std::string output() {
        std::string text;
        for (const editor::ConsoleLine& line : player.console().lines()) {
            if (line.kind == editor::ConsoleLine::Kind::output) text += line.text + '\n';
        }
        return text;
    }

private:
    void wake() {
        const std::lock_guard lock(mutex_);
        ++wakes_;
        woken_.notify_one();
    }

    TemporaryFolder folder_;
    std::mutex mutex_;
    std::condition_variable woken_;
    int wakes_ = 0;

public:
    editor::Jobs jobs{[this] { wake(); }};
    editor::Settings settings{path("config/settings.json")};
    editor::ProgramPlaces places{path("editor"), ".::" + to_utf8(path("bin")), editor::sample_play_commands()};
    editor::Player player{jobs, settings, {places, [this] { wake(); }, {}, std::chrono::milliseconds(1500)}};
};

}  // namespace tile2d::test
