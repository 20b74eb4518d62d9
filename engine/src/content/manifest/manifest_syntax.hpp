#pragma once

#include <array>
#include <string_view>
#include <tile2d/content/manifest.hpp>

// What the reader and the writer of the manifest share.
namespace tile2d {

class JsonField;

inline constexpr std::array<std::string_view, 3> view_names{"isometric", "top_down", "side"};
inline constexpr std::array<std::string_view, 4> place_names{"any", "start", "exit", "dead_end"};
inline constexpr std::array<std::string_view, 3> repeats_names{"any", "apart", "never"};
inline constexpr std::array<std::string_view, 5> move_names{"wall", "floor", "hazard", "platform", "ladder"};

/// The depth curve is left in the order of the file.
Manifest read_manifest_fields(const JsonField& root);

DepthCurve sorted_by_depth(DepthCurve curve);

}  // namespace tile2d
