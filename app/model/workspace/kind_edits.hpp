#pragma once

#include <string>
#include <tile2d/content/tile_kinds.hpp>
#include <vector>

#include "model/workspace/workspace.hpp"

// The project's own kinds of tile. Each edit is one undo step over every file that names the kind.
namespace tile2d::editor {

inline TileKinds kinds_of(const Workspace& workspace) { return TileKinds(workspace.manifest().value.tiles); }
std::vector<std::string> kind_names(const Workspace& workspace);

/// `wanted` if neither a kind nor any room's `vary` line has it, else another that is free.
char32_t free_symbol(const Workspace& workspace, char32_t wanted);

/// Why the kind `from` cannot be called `name`; empty when it can.
std::string kind_name_objection(const Workspace& workspace, const std::string& from, const std::string& name);

/// Its name is numbered and its symbol replaced where they are taken. Returns the symbol, or 0 with a notice.
char32_t add_kind(Workspace& workspace, TileKind kind);
bool rename_tile_kind(Workspace& workspace, const std::string& from, const std::string& to);
/// Its cells become the built-in kind that they amount to.
bool remove_kind(Workspace& workspace, const std::string& name);

/// The paths of the documents that use a kind or a tag.
std::vector<std::string> kind_users(const Workspace& workspace, const std::string& name);
std::vector<std::string> tag_users(const Workspace& workspace, const std::string& tag);

}  // namespace tile2d::editor
