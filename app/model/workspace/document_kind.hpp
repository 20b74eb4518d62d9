#pragma once

#include <cstdint>

namespace tile2d::editor {

enum class DocumentKind : std::uint8_t { manifest, catalog, room, blueprint, world };

}  // namespace tile2d::editor
