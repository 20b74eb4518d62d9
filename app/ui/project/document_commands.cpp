#include "ui/project/document_commands.hpp"

#include "model/workspace/library.hpp"
#include "model/workspace/upgrading.hpp"
#include "ui/forms/document_prompts.hpp"
#include "ui/forms/upgrade_offer.hpp"
#include "ui/project/safekeeping.hpp"
#include "ui/shell/editor.hpp"
#include "ui/style/icons.hpp"

namespace tile2d::editor {
namespace {

void add_file_commands(Editor& editor, Safekeeping& safekeeping) {
    editor.add_command({.id = "file.save",
                        .title = "Save",
                        .icon = icon::save,
                        .menu = "File",
                        .group = 20,
                        .keys = {"Ctrl+S"},
                        .toolbar = true,
                        .run = [&safekeeping] { safekeeping.save_focused(); }});
    editor.add_command({.id = "file.save_all",
                        .title = "Save All",
                        .menu = "File",
                        .group = 20,
                        .keys = {"Ctrl+Shift+S"},
                        .enabled = [&editor] { return !editor.workspace().modified_paths().empty(); },
                        .run = [&safekeeping] { safekeeping.save_everything(); }});
    editor.add_command({.id = "file.reload",
                        .title = "Reload",
                        .icon = icon::reload,
                        .menu = "File",
                        .group = 20,
                        .keys = {"Ctrl+R"},
                        .run = [&safekeeping] { safekeeping.reload_focused(); }});
    editor.add_command({.id = "file.restore",
                        .title = "Restore Deleted…",
                        .icon = icon::history,
                        .menu = "File",
                        .group = 20,
                        .run = [&editor] { ask_to_restore(editor); }});
    editor.add_command({.id = "file.upgrade",
                        .title = "Upgrade Project…",
                        .menu = "File",
                        .group = 20,
                        .enabled = [&editor] { return needs_upgrade(editor.workspace()); },
                        .run = [&editor] { ask_to_upgrade(editor); }});
}

void add_history_commands(Editor& editor) {
    Workspace& workspace = editor.workspace();
    const auto focused = [&workspace] { return workspace.selection().focused; };
    editor.add_command({.id = "edit.undo",
                        .title = "Undo",
                        .icon = icon::undo,
                        .menu = "Edit",
                        .group = 10,
                        .keys = {"Ctrl+Z"},
                        .repeats = true,
                        .toolbar = true,
                        .enabled = [&workspace, focused] { return !workspace.undo_label(focused()).empty(); },
                        .run = [&workspace, focused] { workspace.undo(focused()); }});
    editor.add_command({.id = "edit.redo",
                        .title = "Redo",
                        .icon = icon::redo,
                        .menu = "Edit",
                        .group = 10,
                        .keys = {"Ctrl+Y", "Ctrl+Shift+Z"},
                        .repeats = true,
                        .toolbar = true,
                        .enabled = [&workspace, focused] { return !workspace.redo_label(focused()).empty(); },
                        .run = [&workspace, focused] { workspace.redo(focused()); }});
}

void next_theme(Workspace& workspace) {
    Room room = workspace.current_room()->value;
    room.theme = (room.theme + 1) % static_cast<int>(workspace.manifest().value.themes.size());
    room.names_theme = workspace.manifest().value.format >= 2;
    workspace.set_room(workspace.selection().room, room, "Change theme");
}

void add_room_commands(Editor& editor) {
    Workspace& workspace = editor.workspace();
    const std::vector<std::string> room_panels{"canvas", "rooms", "properties", "preview"};
    const auto current = [&workspace] { return workspace.selection().room; };
    const auto has_room = [&workspace] { return workspace.current_room() != nullptr && !workspace.in_drag(); };
    const auto editable = [&workspace, has_room] { return has_room() && workspace.current_room()->parsed; };
    const auto step = [&editor](int steps) {
        return [&editor, steps] { select_neighbour_room(editor.workspace(), steps); };
    };
    editor.add_command({.id = "room.new",
                        .title = "New Room",
                        .icon = icon::add,
                        .menu = "Room",
                        .group = 10,
                        .keys = {"N"},
                        .panels = room_panels,
                        .enabled = [&workspace] { return !workspace.in_drag(); },
                        .run = [&editor] { show_document(editor, add_room(editor.workspace())); }});
    editor.add_command({.id = "room.duplicate",
                        .title = "Duplicate Room",
                        .icon = icon::duplicate,
                        .menu = "Room",
                        .group = 10,
                        .keys = {"Ctrl+D"},
                        .panels = room_panels,
                        .enabled = editable,
                        .run = [&workspace, current] { duplicate_document(workspace, current()); }});
    editor.add_command({.id = "room.rename",
                        .title = "Rename Room…",
                        .icon = icon::rename,
                        .menu = "Room",
                        .group = 10,
                        .keys = {"F2"},
                        .panels = room_panels,
                        .enabled = editable,
                        .run = [&editor, current] { ask_to_rename(editor, current()); }});
    editor.add_command({.id = "room.delete",
                        .title = "Delete Room…",
                        .icon = icon::trash,
                        .menu = "Room",
                        .group = 10,
                        .enabled = has_room,
                        .run = [&editor, current] { ask_to_delete(editor, current()); }});
    editor.add_command({.id = "room.previous",
                        .title = "Previous Room",
                        .icon = icon::left,
                        .menu = "Room",
                        .group = 20,
                        .keys = {"["},
                        .repeats = true,
                        .enabled = has_room,
                        .run = step(-1)});
    editor.add_command({.id = "room.next",
                        .title = "Next Room",
                        .icon = icon::right,
                        .menu = "Room",
                        .group = 20,
                        .keys = {"]"},
                        .repeats = true,
                        .enabled = has_room,
                        .run = step(1)});
    editor.add_command({.id = "room.next_theme",
                        .title = "Next Theme",
                        .icon = icon::theme,
                        .menu = "Room",
                        .group = 30,
                        .keys = {"T"},
                        .panels = room_panels,
                        .enabled = editable,
                        .run = [&workspace] { next_theme(workspace); }});
}

}  // namespace

void add_document_commands(Editor& editor, Safekeeping& safekeeping) {
    add_file_commands(editor, safekeeping);
    add_history_commands(editor);
    add_room_commands(editor);
}

}  // namespace tile2d::editor
