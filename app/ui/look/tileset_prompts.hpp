#pragma once

#include <filesystem>

#include "ui/look/open_look.hpp"

namespace tile2d::editor {

/// Asks how a PNG file is cut into tiles, and adds it to the selected look.
void ask_for_tileset(OpenLook& look, const std::filesystem::path& image);
/// Asks which tiles follow which template, and adds their rules.
void ask_for_template(OpenLook& look);

/// The fields for how an image is cut. Returns whether one changed.
bool cutting_fields(LookTileset& tileset);

}  // namespace tile2d::editor
