#pragma once

namespace tile2d::editor {

class Editor;

void add_rooms_panel(Editor& editor);
void add_properties_panel(Editor& editor);
void add_problems_panel(Editor& editor);
void add_catalog_panel(Editor& editor);
void add_floor_settings_panel(Editor& editor);
void add_depth_curve_panel(Editor& editor);
void add_themes_panel(Editor& editor);

}  // namespace tile2d::editor
