#include "desk.hpp"

#include <chrono>
#include <filesystem>
#include <utility>

namespace tile2d::editor::test {

ScratchProject::ScratchProject() {
    std::filesystem::copy(tile2d::test::source_path("tests/data/crypt"), folder.path(),
                          std::filesystem::copy_options::recursive);
}

std::map<std::string, std::string> ScratchProject::on_disk() const {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
        if (!entry.is_regular_file() || to_utf8(entry.path().filename()).starts_with('.')) continue;
        files[to_utf8(entry.path().lexically_relative(folder.path()))] = read_file(entry.path());
    }
    return files;
}

bool ScratchProject::has(const std::string& path) const {
    return std::filesystem::exists(folder.path() / to_path(path));
}

void ScratchProject::append(const std::string& path, const std::string& text) const {
    folder.write(path, folder.read(path) + text);
}

std::unique_ptr<Workspace> ScratchProject::open() const {
    auto workspace = std::make_unique<Workspace>(WorkspaceOptions{state.path()});
    workspace->open(folder.path());
    return workspace;
}

WatchedWorkspace::WatchedWorkspace(const ScratchProject& project)
    : jobs_([this] { wake(); }), workspace_({project.state.path(), [this] { wake(); }, &jobs_}) {
    workspace_.open(project.folder.path());
    // Past the scan that follows opening, so that only the watcher can bring news.
    workspace_.update();
    jobs_.finish();
    workspace_.update();
}

void WatchedWorkspace::wake() {
    const std::scoped_lock lock(mutex_);
    awake_ = true;
    woken_.notify_one();
}

bool WatchedWorkspace::run_until(const std::function<bool()>& done) {
    while (!done()) {
        std::unique_lock lock(mutex_);
        if (!woken_.wait_for(lock, std::chrono::seconds(30), [this] { return std::exchange(awake_, false); }))
            return false;
        lock.unlock();
        jobs_.deliver();
        workspace_.update();
    }
    return true;
}

void paint(Workspace& workspace, const std::string& path, Point cell) {
    Room room = workspace.room(path)->value;
    room.tiles[cell] = room.tiles[cell] == Tile::wall ? Tile::floor : Tile::wall;
    workspace.set_room(path, room, "Paint");
}

void set_weight(Workspace& workspace, const std::string& path, int weight, const Edit& edit) {
    Room room = workspace.room(path)->value;
    room.weight = weight;
    workspace.set_room(path, room, edit);
}

std::string refusal(Workspace& workspace) {
    for (const Notice& notice : workspace.take_notices()) {
        if (notice.failure) return notice.text;
    }
    return {};
}

}  // namespace tile2d::editor::test
