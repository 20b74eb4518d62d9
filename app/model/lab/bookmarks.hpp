#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "model/lab/seed_history.hpp"

namespace tile2d::editor {

class Settings;

struct Bookmark {
    FloorAddress address;
    std::string name;

    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

/// A user's named floors of one project, kept in the settings. `settings` must outlive it.
class Bookmarks {
public:
    Bookmarks(Settings& settings, const std::filesystem::path& project);

    /// In the order in which they were made.
    const std::vector<Bookmark>& all() const { return all_; }
    /// Null when the floor has none.
    const Bookmark* find(FloorAddress address) const;
    /// Adds or renames. A blank name becomes "Seed N".
    void set(FloorAddress address, const std::string& name);
    void remove(FloorAddress address);

private:
    /// Before each change too, since another editor may have this project open.
    void load();
    void store();

    Settings& settings_;
    std::string key_;
    std::vector<Bookmark> all_;
};

}  // namespace tile2d::editor
