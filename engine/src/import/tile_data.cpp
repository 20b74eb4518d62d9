#include "import/tile_data.hpp"

#include <fmt/core.h>
#define ZLIB_CONST
#include <zlib.h>
extern "C" {
#include <b64/cdecode.h>
}

#include <string>
#include <tile2d/core/text.hpp>

namespace tile2d {
namespace {

using Bytes = std::vector<std::uint8_t>;

Bytes from_base64(std::string_view text) {
    Bytes bytes(text.size() + 1);
    base64_decodestate state;
    base64_init_decodestate(&state);
    bytes.resize(
        base64_decode_block(text.data(), static_cast<int>(text.size()), reinterpret_cast<char*>(bytes.data()), &state));
    return bytes;
}

/// Nothing for damaged data, and for data that would grow past `most` bytes.
std::optional<Bytes> inflated(const Bytes& packed, std::size_t most) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    Bytes bytes(most);
    z_stream stream{};
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) return std::nullopt;
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = bytes.data();
    stream.avail_out = static_cast<uInt>(bytes.size());
    const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    return whole ? std::optional(std::move(bytes)) : std::nullopt;
}

bool read_encoded(const JsonField& layer, const JsonField& data, std::size_t count, std::vector<std::uint32_t>& tiles) {
    std::string compression;
    std::string text;
    layer["compression"].read(compression);
    data.read(text);
    if (!compression.empty() && compression != "zlib" && compression != "gzip") {
        layer["compression"].error("bad-value",
                                   fmt::format("tiles compressed with {} cannot be read; in Tiled's map properties "
                                               "set Tile Layer Format to CSV or zlib",
                                               ticked(compression)));
        return false;
    }
    std::optional<Bytes> bytes = from_base64(text);
    if (!compression.empty()) bytes = inflated(*bytes, 4 * count);
    if (!bytes || bytes->size() % 4 != 0) {
        data.error(
            "bad-value",
            fmt::format("{} is damaged, or holds more tiles than its layer; save the map again in Tiled", data.name()));
        return false;
    }
    tiles.resize(bytes->size() / 4);
    for (std::size_t i = 0; i < bytes->size(); ++i) tiles[i / 4] |= std::uint32_t{(*bytes)[i]} << (i % 4 * 8);
    return true;
}

}  // namespace

std::optional<std::vector<std::uint32_t>> read_tile_data(const JsonField& layer, const JsonField& data,
                                                         std::size_t count) {
    std::vector<std::uint32_t> tiles;
    if (data.is(JsonKind::string) ? !read_encoded(layer, data, count, tiles) : !data.required().read(tiles))
        return std::nullopt;
    if (tiles.size() == count) return tiles;
    data.error("bad-value", fmt::format("{} holds {} tiles, but its size calls for {}; save the map again in Tiled",
                                        data.name(), tiles.size(), count));
    return std::nullopt;
}

}  // namespace tile2d
