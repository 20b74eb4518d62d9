#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace tile2d::editor {

/// What the editor remembers for a user between runs: named strings and lists of strings, in one JSON file.
class Settings {
public:
    /// A missing or damaged file gives no settings.
    explicit Settings(std::filesystem::path file);

    std::string get(std::string_view key, std::string_view fallback = {}) const;
    std::vector<std::string> get_list(std::string_view key) const;
    void set(const std::string& key, std::string value);
    void set_list(const std::string& key, std::vector<std::string> values);

    /// Takes in what another running editor wrote, for the keys that were not set since the last save.
    void refresh();
    /// Writes what was set since the last save, and keeps what another running editor wrote. Throws FileError.
    void save();

private:
    using Values = std::map<std::string, std::vector<std::string>, std::less<>>;

    std::filesystem::path file_;
    Values values_;
    Values unsaved_;
};

/// The key under which `name` is kept for the project in `root` alone.
std::string project_key(const std::filesystem::path& root, std::string_view name);

}  // namespace tile2d::editor
