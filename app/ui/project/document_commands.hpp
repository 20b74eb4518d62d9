#pragma once

namespace tile2d::editor {

class Editor;
class Safekeeping;

/// Saving, undo, and the commands on whole rooms.
void add_document_commands(Editor& editor, Safekeeping& safekeeping);

}  // namespace tile2d::editor
