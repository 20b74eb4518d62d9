#pragma once

#include "ui/forms/manifest_form.hpp"

namespace tile2d::editor {

/// How far the hero of a side view jumps and falls, beside a picture of it.
void draw_moves(ManifestForm& form);

}  // namespace tile2d::editor
