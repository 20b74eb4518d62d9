#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/json_reader.hpp"

namespace tile2d {

/// The top four bits of a tile's number say how it is flipped.
inline constexpr std::uint32_t tiled_flip_bits = 0xf0000000U;

/// The `count` tile numbers in `data`, encoded as `layer` says. Reports what keeps it from giving them.
std::optional<std::vector<std::uint32_t>> read_tile_data(const JsonField& layer, const JsonField& data,
                                                         std::size_t count);

}  // namespace tile2d
