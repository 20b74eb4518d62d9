#pragma once

#include <string>
#include <tile2d/content/properties.hpp>

#include "core/json_reader.hpp"

// Values that recur throughout a Tiled map. A missing one reads as empty or 0.
namespace tile2d {

inline constexpr int most_tiled_entries = 100'000;

std::string text_of(const JsonField& field);
double pixels_of(const JsonField& field);
/// Tiled 1.9 calls it `class`, the versions before and after it `type`.
std::string class_of(const JsonField& owner);
Properties read_tiled_properties(const JsonField& list);

void note_loss(const JsonField& field, const std::string& what);

}  // namespace tile2d
