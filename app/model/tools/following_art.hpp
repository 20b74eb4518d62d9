#pragma once

#include "model/tools/drawing.hpp"

namespace tile2d::editor {

/// For a Drawing::art_shows_kinds: each cell whose kind has changed gets the tiles that `before` has most often on a
/// cell of that kind with the likest neighbours. With no such cell it loses its tiles, and so shows its kind.
Drawing with_following_art(const Drawing& before, Drawing after);

}  // namespace tile2d::editor
