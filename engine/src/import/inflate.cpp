#include "import/inflate.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace tile2d {

std::optional<std::string> inflated(std::string_view packed, std::size_t most) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    std::string bytes(most, '\0');
    z_stream stream{};
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) return std::nullopt;
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    return whole ? std::optional(std::move(bytes)) : std::nullopt;
}

std::optional<std::string> from_zstd(std::string_view packed, std::size_t most) {
    std::string bytes(most, '\0');
    const std::size_t length = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_isError(length) != 0) return std::nullopt;
    bytes.resize(length);
    return bytes;
}

}  // namespace tile2d
