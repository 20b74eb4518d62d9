#include "model/lab/bookmarks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "model/settings/settings.hpp"

namespace tile2d::editor {

Bookmarks::Bookmarks(Settings& settings, const std::filesystem::path& project)
    : settings_(settings), key_(project_key(project, "bookmarks")) {
    load();
}

void Bookmarks::load() {
    settings_.refresh();
    all_.clear();
    for (const std::string& line : settings_.get_list(key_)) {
        std::istringstream words(line);
        Bookmark bookmark;
        words >> bookmark.address.seed >> bookmark.address.depth >> std::ws;
        if (std::getline(words, bookmark.name) && bookmark.address.depth >= 1 &&
            bookmark.address.depth <= limits::depth) {
            all_.push_back(std::move(bookmark));
        }
    }
}

const Bookmark* Bookmarks::find(FloorAddress address) const {
    const auto found =
        std::find_if(all_.begin(), all_.end(), [&](const Bookmark& one) { return one.address == address; });
    return found == all_.end() ? nullptr : &*found;
}

void Bookmarks::set(FloorAddress address, const std::string& name) {
    Bookmark bookmark{address,
                      trimmed(name).empty() ? fmt::format("Seed {}", address.seed) : std::string(trimmed(name))};
    load();
    if (const Bookmark* old = find(address)) {
        all_[old - all_.data()] = std::move(bookmark);
    } else {
        all_.push_back(std::move(bookmark));
    }
    store();
}

void Bookmarks::remove(FloorAddress address) {
    load();
    std::erase_if(all_, [&](const Bookmark& one) { return one.address == address; });
    store();
}

void Bookmarks::store() {
    std::vector<std::string> lines;
    lines.reserve(all_.size());
    for (const Bookmark& one : all_)
        lines.push_back(fmt::format("{} {} {}", one.address.seed, one.address.depth, one.name));
    settings_.set_list(key_, std::move(lines));
}

}  // namespace tile2d::editor
