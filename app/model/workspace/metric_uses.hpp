#pragma once

#include <string>
#include <string_view>
#include <tile2d/content/manifest.hpp>

namespace tile2d::editor {

/// Renames what the expectations count with `prefix`, which is `room:` or `entity:`. Returns how many there were.
int rename_metric(Manifest& manifest, std::string_view prefix, const std::string& from, const std::string& to);

}  // namespace tile2d::editor
