#pragma once

#include <cstdint>

namespace tile2d::editor {

/// Each has a row in kind_table.cpp.
enum class DocumentKind : std::uint8_t { manifest, catalog, room, blueprint, world, flow, look };

}  // namespace tile2d::editor
