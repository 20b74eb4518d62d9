#pragma once

#include "ui/forms/manifest_form.hpp"

// The lists of the floor settings. An item that cannot hold shows the reason under its fields.
namespace tile2d::editor {

void draw_rules(ManifestForm& form);
void draw_locks(ManifestForm& form);
void draw_expectations(ManifestForm& form);
/// The entries of `floor.by_depth`.
void draw_depth_settings(ManifestForm& form);

}  // namespace tile2d::editor
