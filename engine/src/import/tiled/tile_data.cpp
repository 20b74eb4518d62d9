#include "import/tiled/tile_data.hpp"

#include <fmt/format.h>

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <charconv>
#include <tile2d/core/text.hpp>

#include "core/amount.hpp"
#include "import/inflate.hpp"
#include "import/source_document.hpp"

namespace tile2d {
namespace {

std::string from_base64(std::string text) {
    using namespace boost::archive::iterators;
    using Bytes = transform_width<binary_from_base64<std::string::const_iterator>, 8, 6>;
    // Line breaks and padding carry nothing, and the iterator takes whole groups of four digits only.
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::erase_if(text, [&](char letter) { return digits.find(letter) == digits.npos; });
    const std::size_t size = text.size() * 3 / 4;
    text.resize((text.size() + 3) / 4 * 4, 'A');
    return std::string(Bytes(text.cbegin()), Bytes(text.cend())).substr(0, size);
}

bool read_csv(const JsonField& data, std::vector<std::uint32_t>& tiles) {
    constexpr const char* gaps = ", \t\r\n";
    const std::string text = text_of(data);
    for (std::size_t at = text.find_first_not_of(gaps); at != std::string::npos;) {
        const std::size_t end = std::min(text.find_first_of(gaps, at), text.size());
        const auto [stop, fault] = std::from_chars(text.data() + at, text.data() + end, tiles.emplace_back());
        if (fault != std::errc{} || stop != text.data() + end) {
            data.error("bad-value", fmt::format("{} must hold the numbers of tiles, not {}", data.name(),
                                                ticked(text.substr(at, end - at))));
            return false;
        }
        at = text.find_first_not_of(gaps, end);
    }
    return true;
}

bool read_encoded(const JsonField& layer, const JsonField& data, std::size_t count, std::vector<std::uint32_t>& tiles) {
    if (text_of(layer["encoding"]) == "csv") return read_csv(data, tiles);
    const std::string compression = text_of(layer["compression"]);
    std::optional<std::string> bytes = from_base64(text_of(data));
    if (compression == "zlib" || compression == "gzip") {
        bytes = inflated(*bytes, 4 * count);
    } else if (compression == "zstd") {
        bytes = from_zstd(*bytes, 4 * count);
    } else if (!compression.empty()) {
        layer["compression"].error("bad-value",
                                   fmt::format("tiles compressed with {} cannot be read; in Tiled's map properties "
                                               "set Tile Layer Format to CSV or zlib",
                                               ticked(compression)));
        return false;
    }
    if (!bytes || bytes->size() % 4 != 0) {
        data.error(
            "bad-value",
            fmt::format("{} is damaged, or holds more tiles than its layer; save the map again in Tiled", data.name()));
        return false;
    }
    tiles.resize(bytes->size() / 4);
    for (std::size_t i = 0; i < bytes->size(); ++i)
        tiles[i / 4] |= std::uint32_t{static_cast<std::uint8_t>((*bytes)[i])} << (i % 4 * 8);
    return true;
}

}  // namespace

std::optional<std::vector<std::uint32_t>> read_tile_data(const JsonField& layer, const JsonField& data,
                                                         std::size_t count) {
    std::vector<std::uint32_t> tiles;
    if (data.is(JsonKind::string) ? !read_encoded(layer, data, count, tiles) : !data.required().read(tiles))
        return std::nullopt;
    if (tiles.size() == count) return tiles;
    data.error("bad-value", fmt::format("{} holds {}, but its size calls for {}; save the map again in Tiled",
                                        data.name(), amount(tiles.size(), "tile"), count));
    return std::nullopt;
}

}  // namespace tile2d
