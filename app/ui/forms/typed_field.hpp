#pragma once

#include <string>
#include <tile2d/content/catalog.hpp>

#include "ui/forms/small_fields.hpp"

namespace tile2d::editor {

/// The control that suits the field's type, or one for each item of a list. `typed` is the value as a file holds it.
/// Returns whether it changed. `points` are the names that a reference may hold.
bool typed_field(const Workspace& workspace, const FieldDeclaration& field, std::string& typed, const NameList& points);

/// What a field without a default starts as, as a file holds it.
std::string first_value(const Workspace& workspace, const FieldDeclaration& field);

}  // namespace tile2d::editor
