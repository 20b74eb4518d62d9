#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tile2d {

// Each gives nothing for damaged data, and for data that would grow past `most` bytes.

/// zlib or gzip.
std::optional<std::string> inflated(std::string_view packed, std::size_t most);
std::optional<std::string> from_zstd(std::string_view packed, std::size_t most);

}  // namespace tile2d
