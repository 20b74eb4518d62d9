#pragma once

#include <set>
#include <string>

#include "model/workspace/workspace.hpp"

namespace tile2d::editor {

/// `arena` for `rooms/arena.room`.
std::string stem_of(const std::string& path);

/// The names, keys and paths of the documents of one kind, but for the one at `except`. Without letter case,
/// since some file systems know none.
class TakenNames {
public:
    TakenNames(const Workspace& workspace, DocumentKind kind, const std::string& except = {});

    bool has_name(const std::string& name) const;
    /// Each is numbered until it is free.
    std::string name_like(const std::string& name) const;
    std::string key_like(const std::string& key) const;
    std::string path_like(const std::string& folder, const std::string& name) const;

private:
    const char* extension_;
    std::set<std::string> paths_;
    std::set<std::string> names_;
    std::set<std::string> keys_;
    /// Of the files that a rename has left. A new document there would share its history with the renamed one.
    std::set<std::string> former_stems_;
};

}  // namespace tile2d::editor
