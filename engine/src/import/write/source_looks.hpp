#pragma once

#include "import/names.hpp"
#include "import/write/source_kinds.hpp"
#include "import/write/source_names.hpp"

namespace tile2d {

/// Writes the looks of a source with their images, and gives each a theme. `rooms` has one room for each of its levels,
/// with its cells. They get their painted layers and themes. `names` holds those of the looks so far.
void write_looks(const Source& source, const SourceKinds& kinds, const SourceNames& origins, std::span<Room> rooms,
                 NamePool& names, ImportWork& work);

}  // namespace tile2d
