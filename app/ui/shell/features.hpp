#pragma once

namespace tile2d::editor {

class Editor;
class RoomCanvas;

// Each adds its state, panels and commands to the editor. They are called in this order when a project opens.

/// Sets Session::workspace.
void add_documents_feature(Editor& editor);
/// Sets Session::jobs and Session::preview.
void add_lab_feature(Editor& editor);
/// A feature that adds to the room canvas is handed it.
RoomCanvas& add_room_feature(Editor& editor);
void add_look_feature(Editor& editor, RoomCanvas& canvas);
void add_flow_feature(Editor& editor);
void add_blueprint_feature(Editor& editor);
void add_world_feature(Editor& editor);
void add_play_feature(Editor& editor);
void add_exchange_feature(Editor& editor);

// The panels that add_documents_feature() adds.
void add_rooms_panel(Editor& editor);
void add_properties_panel(Editor& editor);
void add_problems_panel(Editor& editor);
void add_catalog_panel(Editor& editor);
void add_floor_settings_panel(Editor& editor);
void add_depth_curve_panel(Editor& editor);
void add_themes_panel(Editor& editor);

}  // namespace tile2d::editor
