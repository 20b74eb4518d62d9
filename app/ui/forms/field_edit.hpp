#pragma once

#include <string>

#include "model/workspace/workspace.hpp"

namespace tile2d::editor {

/// Makes a whole drag of a slider, or all that is typed into a field, one undo step:
///
///     if (ImGui::DragInt("Weight", &room.weight)) workspace.set_room(path, room, field_edit("Change weight"));
Edit field_edit(std::string label);

/// Once a frame, before the panels: commits the gesture of a field that was let go.
void finish_field_edits(Workspace& workspace);

/// In a panel that edits `path`: while the panel has the focus, Undo, Redo and Save act on that document.
void focus_document(Workspace& workspace, const std::string& path);

}  // namespace tile2d::editor
