#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

namespace tile2d {

/// Bytes by path, with `/` between folders. The path of a folder ends in `/`.
using ZipEntries = std::map<std::string, std::string>;

struct ZipLimits {
    std::size_t entries = 0;
    /// Of all entries, once unpacked.
    std::size_t bytes = 0;
};

/// Throws FileError, also for entries that read_zip() would refuse. No date, owner or permission gets into the bytes.
std::string write_zip(const ZipEntries& entries, ZipLimits most);

/// Throws FileError. Sizes are tested against the limits before anything is unpacked.
ZipEntries read_zip(std::string_view bytes, ZipLimits most);

}  // namespace tile2d
