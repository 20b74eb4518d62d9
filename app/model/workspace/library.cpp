#include "model/workspace/library.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <tile2d/content/flow.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>
#include <utility>

#include "model/workspace/metric_uses.hpp"
#include "model/workspace/names.hpp"
#include "model/workspace/parts.hpp"
#include "model/workspace/rewriting.hpp"
#include "model/workspace/saving.hpp"
#include "model/workspace/taken_names.hpp"
#include "model/workspace/typed_documents.hpp"

namespace tile2d::editor {
namespace {

std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

std::string folder_prefix(const std::string& folder) { return folder == "." ? "" : folder + '/'; }

std::string put(Workspace& workspace, const Contents& contents, const Edit& edit, const std::string& path,
                Renames renames = {}) {
    if (workspace.manifest().value.format > format_version) {
        workspace.parts().refuse("Nothing can be changed: " +
                                 workspace.parts().documents.manifest().edited.first_error());
        return {};
    }
    workspace.parts().editing.apply(contents, edit.label, std::move(renames));
    workspace.selection().focused = path;
    workspace.select(path);
    workspace.parts().changed();
    return path;
}

ContentPtr room_content(const Workspace& workspace, const std::string& path, const Room& room,
                        std::string_view previous) {
    return make_content(written_over(workspace, path, &room, previous), drafts_of(room));
}

std::string put_room(Workspace& workspace, Room room, const std::string& folder, std::string_view previous,
                     const Edit& edit) {
    if (std::ssize(workspace.paths(DocumentKind::room)) >= limits::rooms) {
        workspace.parts().refuse(fmt::format("A project can have at most {} rooms.", limits::rooms));
        return {};
    }
    room = with_own_identity(workspace, std::move(room));
    const std::string path = TakenNames(workspace, DocumentKind::room).path_like(folder, room.name);
    return put(workspace, {{path, room_content(workspace, path, room, previous)}}, edit, path);
}

// For the kinds whose name is that of the file. `verb` begins the label of the step.
std::string put_named_file(Workspace& workspace, DocumentKind kind, const std::string& folder, const std::string& name,
                           std::string text, std::string_view verb) {
    const TakenNames taken(workspace, kind);
    const std::string path = taken.path_like(folder, taken.name_like(file_stem_for(name)));
    return put(workspace, {{path, make_content(std::move(text))}}, fmt::format("{} {}", verb, row_of(kind).noun), path);
}

Room starter_room(const std::string& name, int longest_side) {
    const int side = std::clamp(longest_side, limits::min_room_side, 10);
    Room room{.name = name, .tiles = Grid<Tile>({side, side}, Tile::wall)};
    for_each_cell({1, 1, side - 2, side - 2}, [&](Point cell) { room.tiles[cell] = Tile::floor; });
    for (const int along : {(side - 1) / 2, side / 2}) {
        for (const int edge : {0, side - 1}) room.tiles[{along, edge}] = room.tiles[{edge, along}] = Tile::door;
    }
    return room;
}

// A file that is named otherwise on purpose, or is a link, keeps its name.
bool file_follows_name(const Workspace& workspace, const std::string& path, const Room& room) {
    std::error_code ignored;
    return equal_folded(stem_of(path), file_stem_for(room.name)) &&
           !std::filesystem::is_symlink(workspace.root() / to_path(path), ignored);
}

bool is_saved_key(const Workspace& workspace, const std::string& key) {
    return std::ranges::any_of(workspace.saved_project()->rooms,
                               [&](const RoomFile& file) { return file.value.seed_key() == key; });
}

std::string rename_room(Workspace& workspace, const std::string& path, const std::string& name) {
    if (!workspace.parts().may_rewrite(path)) return {};
    const RoomFile& file = *workspace.room(path);
    Room room = file.value;
    room.key = room.seed_key() == name ? "" : room.seed_key();
    room.name = name;
    // Otherwise every designer's first room would have the key `room`, and clash when their work is merged.
    if (file.value.key.empty() && !is_saved_key(workspace, room.key)) {
        room.key.clear();
        room = with_own_identity(workspace, std::move(room), path);
    }
    std::string target = path;
    if (file_follows_name(workspace, path, file.value)) {
        target = TakenNames(workspace, DocumentKind::room, path).path_like(folder_of(path), name);
        if (equal_folded(target, path)) target = path;
    }
    Contents contents{{path, nullptr}};
    contents[target] = room_content(workspace, target, room, file.text);
    Rewriting rewriting(workspace, contents);
    rewriting.each<Manifest>(DocumentKind::manifest, [&](Manifest& manifest) {
        for (const char* prefix : {"room:", "cleared:"}) rename_metric(manifest, prefix, file.value.name, name);
    });
    rewriting.each<Flow>(DocumentKind::flow, [&](Flow& flow) {
        for (FlowNode& node : flow.nodes) node.room = node.room == file.value.name ? name : node.room;
    });
    return put(workspace, contents, "Rename room", target, {{path, path}, {target, path}});
}

std::string rename_named_file(Workspace& workspace, const std::string& path, const std::string& name) {
    const KindRow& row = workspace.parts().documents.row_for(path);
    const std::string target = folder_of(path) + name + row.extension;
    Contents contents{{path, nullptr}, {target, workspace.parts().documents.content(path)}};
    if (row.follow_rename) row.follow_rename(workspace, path, target, contents);
    return put(workspace, contents, fmt::format("Rename {}", row.noun), target, {{path, path}, {target, path}});
}

/// Null unless the document is one of many in a folder.
const KindRow* library_row(const Workspace& workspace, const std::string& path) {
    const std::optional<DocumentKind> kind = workspace.kind(path);
    return kind && row_of(*kind).extension ? &row_of(*kind) : nullptr;
}

std::string put_back(Workspace& workspace, const std::string& path, std::string text) {
    const KindRow& row = workspace.parts().documents.row_for(path);
    if (!row.extension) return put(workspace, {{path, make_content(std::move(text))}}, "Restore file", path);
    if (row.kind != DocumentKind::room) {
        return put_named_file(workspace, row.kind, folder_of(path), stem_of(path), std::move(text), "Restore");
    }
    const RoomFile file = *workspace.parts().documents.read(path, make_content(text)).as<Room>();
    const TakenNames taken(workspace, DocumentKind::room);
    const bool clashes =
        taken.has_name(file.value.name) || taken.key_like(file.value.seed_key()) != file.value.seed_key();
    if (file.parsed && clashes) return put_room(workspace, file.value, folder_of(path), text, "Restore room");
    const std::string target = workspace.kind(path) ? taken.path_like(folder_of(path), stem_of(path)) : path;
    return put(workspace, {{target, make_content(std::move(text))}}, "Restore room", target);
}

}  // namespace

std::string add_room(Workspace& workspace, const std::string& name) {
    Room room = starter_room(name, workspace.manifest().value.floor.max_room_side());
    room.start = workspace.paths(DocumentKind::room).empty();
    return add_room(workspace, std::move(room), "New room");
}

std::string add_room(Workspace& workspace, Room room, const Edit& edit) {
    return put_room(workspace, std::move(room), folder_prefix(workspace.manifest().value.rooms), {}, edit);
}

std::string add_document(Workspace& workspace, DocumentKind kind, const std::string& name, std::string text) {
    const std::string folder = folder_prefix(workspace.manifest().value.*row_of(kind).place);
    return put_named_file(workspace, kind, folder, name, std::move(text), "New");
}

Room with_own_identity(const Workspace& workspace, Room room, const std::string& path) {
    const TakenNames taken(workspace, DocumentKind::room, path);
    room.name = taken.name_like(room.name);
    room.key = taken.key_like(room.seed_key());
    if (room.key == room.name) room.key.clear();
    return room;
}

bool parses(const Workspace& workspace, const std::string& path) {
    const Document* document = workspace.parts().documents.find(path);
    return document && document->edited.parsed();
}

bool parses(const Workspace& workspace, const std::string& path, std::string text) {
    return workspace.kind(path) && workspace.parts().documents.read(path, make_content(std::move(text))).parsed();
}

std::string duplicate_document(Workspace& workspace, const std::string& path) {
    if (const KindRow* row = library_row(workspace, path); row && !workspace.room(path)) {
        return put_named_file(workspace, row->kind, folder_of(path), stem_of(path), workspace.text(path), "Duplicate");
    }
    if (!workspace.room(path) || !workspace.parts().may_rewrite(path)) return {};
    Room room = workspace.room(path)->value;
    room.key.clear();
    return put_room(workspace, std::move(room), folder_of(path), workspace.text(path), "Duplicate room");
}

std::string document_name(const Workspace& workspace, const std::string& path) {
    const RoomFile* room = workspace.room(path);
    return room && !room->value.name.empty() ? room->value.name : stem_of(path);
}

std::string name_objection(const Workspace& workspace, const std::string& path, const std::string& name) {
    const KindRow* row = library_row(workspace, path);
    if (!row) return "This file cannot be renamed here.";
    if (std::string objection = objection_to_name(name); !objection.empty()) return objection;
    if (TakenNames(workspace, row->kind, path).has_name(name)) return "That name is taken.";
    if (workspace.room(path) || name == stem_of(path)) return {};
    if (file_stem_for(name) != name) return "It names a file, so it cannot hold spaces or any of < > : \" / \\ | ? *.";
    if (equal_folded(name, stem_of(path))) return "It names a file, so it has to differ in more than letter case.";
    return {};
}

std::string rename_document(Workspace& workspace, const std::string& path, const std::string& name) {
    if (const std::string objection = name_objection(workspace, path, name); !objection.empty()) {
        workspace.parts().refuse(fmt::format("{} cannot be renamed to {}. {}", path, ticked(name), objection));
        return {};
    }
    if (name == document_name(workspace, path)) return path;
    return workspace.room(path) ? rename_room(workspace, path, name) : rename_named_file(workspace, path, name);
}

bool delete_document(Workspace& workspace, const std::string& path) {
    const KindRow* row = library_row(workspace, path);
    if (!row) return false;
    WorkspaceParts& parts = workspace.parts();
    try {
        keep_in_trash(parts.trash(), path, workspace.text(path));
    } catch (const FileError& error) {
        parts.refuse(fmt::format("{} was not deleted: {}.", path, error.what()));
        return false;
    }
    put(workspace, {{path, nullptr}}, fmt::format("Delete {}", row->noun), path);
    const SaveReport report = save_removal(workspace, path);
    for (const SaveFailure& failure : report.failures) {
        parts.refuse(fmt::format("Could not delete {}: {}.", failure.path, failure.cause));
    }
    if (!report.failures.empty()) workspace.undo(path);
    return report.complete();
}

std::vector<DeletedDocument> deleted_documents(const Workspace& workspace) {
    std::vector<DeletedDocument> deleted = list_trash(workspace.parts().trash());
    std::erase_if(deleted, [&](const DeletedDocument& document) {
        return !workspace.parts().documents.kind_for(document.path) ||
               (workspace.kind(document.path) && workspace.text(document.path) == document.text);
    });
    return deleted;
}

std::string restore_document(Workspace& workspace, const DeletedDocument& deleted) {
    std::string path = put_back(workspace, deleted.path, deleted.text);
    std::error_code ignored;
    if (!path.empty() && save(workspace, path).complete()) std::filesystem::remove_all(deleted.entry, ignored);
    return path;
}

void select_neighbour_room(Workspace& workspace, int steps) {
    const std::vector<std::string>& paths = workspace.paths(DocumentKind::room);
    if (paths.empty()) return;
    const auto count = std::ssize(paths);
    const auto index = std::ranges::lower_bound(paths, workspace.selection().room) - paths.begin();
    workspace.select(paths[((index + steps) % count + count) % count]);
}

std::vector<std::string> document_users(const Workspace& workspace, const std::string& path) {
    const KindRow* row = library_row(workspace, path);
    Contents renamed;
    if (row && row->follow_rename) row->follow_rename(workspace, path, path + "_" + row->extension, renamed);
    std::vector<std::string> users;
    for (const auto& [user, content] : renamed) {
        if (workspace.kind(user)) users.push_back(user);
    }
    for (const std::string& flow : workspace.paths(DocumentKind::flow)) {
        const RoomFile* room = workspace.room(path);
        if (room &&
            std::ranges::count(edited_file<Flow>(workspace, flow)->value.nodes, room->value.name, &FlowNode::room) > 0)
            users.push_back(flow);
    }
    return users;
}

}  // namespace tile2d::editor
