#pragma once

#include <string>
#include <vector>

#include "model/workspace/workspace.hpp"

// Edits that follow a name through every file that uses it. Each is one undo step, and leaves a notice when it refuses.
namespace tile2d::editor {

/// The rooms and blueprints that name a catalog id, and the manifest if a lock or an expectation does.
std::vector<std::string> entity_users(const Workspace& workspace, const std::string& id);

/// Why the entity `from` cannot be called `id`; empty when it can.
std::string id_objection(const Workspace& workspace, const std::string& from, const std::string& id);
bool rename_entity(Workspace& workspace, const std::string& from, const std::string& to);

/// `id`, numbered if it is taken.
std::string unused_id(const Workspace& workspace, const std::string& id);
/// Adds a copy of `entity` to the catalog, numbering its id if that is taken. Returns the id, or an empty string.
std::string add_entity(Workspace& workspace, Entity entity);

/// Why `entity` cannot get a field of that name; empty when it can.
std::string field_name_objection(const Workspace& workspace, const std::string& entity, const std::string& name);
/// `field` is an index into Catalog::fields.
bool rename_field(Workspace& workspace, int field, const std::string& name);

/// Why theme `index` cannot be called `name`; empty when it can.
std::string theme_name_objection(const Workspace& workspace, int index, const std::string& name);
/// Rooms that spell out the old name get the theme's number.
bool rename_theme(Workspace& workspace, int index, const std::string& name);
/// Its rooms get the first theme, and the rooms of later themes keep theirs.
bool remove_theme(Workspace& workspace, int index);

}  // namespace tile2d::editor
