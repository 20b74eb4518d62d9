#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/reporter.hpp"

namespace tile2d {

struct TiledJson {
    std::string text;
    /// For each line of `text`, the place of the element that it came from.
    std::vector<Location> lines;
};

/// A map, a tileset or a template in the shape of Tiled's JSON. It differs in that the values of properties stay text,
/// the members of a class stay `properties`, and tiles that are not base64 are text with the encoding `csv`.
TiledJson tiled_xml_as_json(std::string_view xml, Reporter& reporter);

}  // namespace tile2d
