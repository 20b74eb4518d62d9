#include "model/settings/recent_projects.hpp"

#include <tile2d/core/files.hpp>

#include "model/settings/settings.hpp"

namespace tile2d::editor {
namespace {

constexpr const char* recent_key = "recent_projects";
constexpr std::size_t most_recent_projects = 10;

}  // namespace

std::vector<std::filesystem::path> recent_projects(const Settings& settings) {
    std::vector<std::filesystem::path> roots;
    for (const std::string& root : settings.get_list(recent_key)) {
        std::error_code ignored;
        if (std::filesystem::exists(to_path(root) / "project.json", ignored)) roots.push_back(to_path(root));
    }
    return roots;
}

void remember_project(Settings& settings, const std::filesystem::path& root) {
    std::vector<std::string> roots = settings.get_list(recent_key);
    std::erase(roots, to_utf8(root));
    roots.insert(roots.begin(), to_utf8(root));
    if (roots.size() > most_recent_projects) roots.resize(most_recent_projects);
    settings.set_list(recent_key, std::move(roots));
}

}  // namespace tile2d::editor
