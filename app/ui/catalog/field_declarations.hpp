#pragma once

#include <string>

#include "ui/forms/fields.hpp"

namespace tile2d::editor {

class Editor;

/// The fields that the catalog declares for an entity, and a way to add one.
void draw_field_declarations(Editor& editor, const std::string& entity, NameInput& input);

}  // namespace tile2d::editor
