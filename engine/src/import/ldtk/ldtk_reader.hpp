#pragma once

#include "import/source_document.hpp"

namespace tile2d {

/// True for a project, and for a level's own file.
bool is_ldtk(SourceDocument& document);
/// The levels of all its worlds, those in files of their own too.
Source read_ldtk(SourceDocument& project, SourceReading& reading);

}  // namespace tile2d
