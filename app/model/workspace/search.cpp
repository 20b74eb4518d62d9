#include "model/workspace/search.hpp"

#include <algorithm>
#include <set>
#include <sstream>
#include <tile2d/core/text.hpp>

namespace tile2d::editor {
namespace {

std::string searchable_text(const RoomFile& file, const std::vector<Theme>& themes) {
    const Room& room = file.value;
    std::string text = room.name + ' ' + file.path + (room.start ? " start" : "");
    if (room.theme >= 0 && room.theme < std::ssize(themes)) text += ' ' + themes[room.theme].name;
    for (const std::string& tag : room.tags) text += ' ' + tag;
    for (const SpawnPoint& point : room.spawns) {
        for (const SpawnEntry& entry : point.table) text += ' ' + entry.id;
    }
    return text;
}

}  // namespace

Query::Query(std::string_view words) {
    std::istringstream in(fold_case(words));
    for (std::string word; in >> word;) words_.push_back(word);
}

bool Query::matches(std::string_view text) const {
    const std::string folded = empty() ? "" : fold_case(text);
    return std::ranges::all_of(words_, [&](const std::string& word) { return folded.find(word) != std::string::npos; });
}

std::vector<std::string> find_rooms(const Workspace& workspace, const Query& query) {
    std::vector<std::string> paths = workspace.paths(DocumentKind::room);
    if (query.empty()) return paths;
    std::erase_if(paths, [&](const std::string& path) {
        return !query.matches(searchable_text(*workspace.room(path), workspace.manifest().value.themes));
    });
    return paths;
}

std::vector<std::string> known_tags(const Workspace& workspace) {
    std::set<std::string> tags;
    for (const std::string& path : workspace.paths(DocumentKind::room)) {
        const std::vector<std::string>& own = workspace.room(path)->value.tags;
        tags.insert(own.begin(), own.end());
    }
    for (const RoomRule& rule : workspace.manifest().value.floor.rules) tags.insert(rule.tag);
    return {tags.begin(), tags.end()};
}

}  // namespace tile2d::editor
