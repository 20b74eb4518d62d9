#pragma once

#include <string>
#include <utility>
#include <vector>

#include "model/workspace/trash.hpp"
#include "model/workspace/workspace.hpp"

// Making, renaming and deleting the documents of which a project has many. Each is one undo step, and selects the
// document that it makes. Those that return a path return an empty one, and leave a notice, when they refuse.
namespace tile2d::editor {

/// `name` is numbered if it is taken.
std::string add_room(Workspace& workspace, const std::string& name = "room");
/// Adds `room` under its own name, numbered if it is taken.
std::string add_room(Workspace& workspace, Room room, const Edit& edit);
/// For a kind whose name is that of its file.
std::string add_document(Workspace& workspace, DocumentKind kind, const std::string& name, std::string text);
inline std::string add_blueprint(Workspace& workspace, const std::string& name, std::string text) {
    return add_document(workspace, DocumentKind::blueprint, name, std::move(text));
}

/// `room` with its name and its key numbered where a room other than that at `path` has them.
Room with_own_identity(const Workspace& workspace, Room room, const std::string& path = {});

/// Whether a document was read whole, or would be with another text.
bool parses(const Workspace& workspace, const std::string& path);
bool parses(const Workspace& workspace, const std::string& path, std::string text);

/// A copy of a room gets a key of its own.
std::string duplicate_document(Workspace& workspace, const std::string& path);

/// A room's name, else the stem of the file.
std::string document_name(const Workspace& workspace, const std::string& path);
/// Why `name` cannot be given to the document; empty when it can.
std::string name_objection(const Workspace& workspace, const std::string& path, const std::string& name);
/// The file follows the name at the next save. A room keeps its key, so seeds keep their rooms.
std::string rename_document(Workspace& workspace, const std::string& path, const std::string& name);

/// The paths of the documents that name it.
std::vector<std::string> document_users(const Workspace& workspace, const std::string& path);

/// Takes the file off the disk at once, keeping a copy outside the project.
bool delete_document(Workspace& workspace, const std::string& path);

/// The newest first, from earlier runs too.
std::vector<DeletedDocument> deleted_documents(const Workspace& workspace);
std::string restore_document(Workspace& workspace, const DeletedDocument& deleted);

/// Selects the room `steps` further down the list, going round at its ends.
void select_neighbour_room(Workspace& workspace, int steps);

}  // namespace tile2d::editor
