#include "core/zip.hpp"

#include <fmt/core.h>
#include <minizip/unzip.h>
#include <minizip/zip.h>
#include <zlib.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <new>
#include <tile2d/core/files.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>
#include <utility>

namespace tile2d {
namespace {

constexpr uLong zip_flag_encrypted = 1;
constexpr uLong zip_flag_utf8 = 1U << 11U;
constexpr uLong zip_host_unix = 3;
constexpr uLong zip_type_bits = 0170000;
constexpr uLong zip_type_link = 0120000;

/// A file in memory, for minizip.
struct ZipBuffer {
    /// While writing, it shows `written`.
    std::string_view bytes;
    std::string written;
    std::size_t at = 0;

    static ZipBuffer& of(voidpf stream) { return *static_cast<ZipBuffer*>(stream); }

    static uLong read(voidpf /*opaque*/, voidpf stream, void* to, uLong size) {
        ZipBuffer& buffer = of(stream);
        const std::size_t count = buffer.bytes.copy(static_cast<char*>(to), size, buffer.at);
        buffer.at += count;
        return static_cast<uLong>(count);
    }

    static uLong write(voidpf /*opaque*/, voidpf stream, const void* from, uLong size) try {
        ZipBuffer& buffer = of(stream);
        buffer.bytes = buffer.written.replace(buffer.at, size, static_cast<const char*>(from), size);
        buffer.at += size;
        return size;
    } catch (const std::bad_alloc&) {
        return 0;
    }

    static long seek(voidpf /*opaque*/, voidpf stream, ZPOS64_T offset, int origin) {
        ZipBuffer& buffer = of(stream);
        const std::size_t start = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                                  : origin == ZLIB_FILEFUNC_SEEK_CUR ? buffer.at
                                                                     : buffer.bytes.size();
        if (offset > buffer.bytes.size() - start) return -1;
        buffer.at = start + static_cast<std::size_t>(offset);
        return 0;
    }

    zlib_filefunc64_def functions() {
        const auto succeed = [](voidpf, voidpf) { return 0; };
        return {[](voidpf opaque, const void*, int) { return opaque; },
                read,
                write,
                [](voidpf, voidpf stream) -> ZPOS64_T { return of(stream).at; },
                seek,
                succeed,
                succeed,
                this};
    }
};

/// Counts entries against the limits.
struct ZipBudget {
    ZipLimits most;
    std::size_t entries = 0;
    std::uint64_t bytes = 0;

    void take(const std::string& name, std::uint64_t size) {
        if (++entries > most.entries)
            throw FileError(fmt::format("it holds more than the limit of {} files and folders", most.entries));
        if (size > limits::file_bytes)
            throw FileError(
                fmt::format("{} is larger than the limit of {} MiB", ticked(name), limits::file_bytes >> 20U));
        bytes += size;
        if (bytes > most.bytes)
            throw FileError(fmt::format("its files together are larger than the limit of {} MiB", most.bytes >> 20U));
    }
};

/// Some programs write `\` between folders, or start with `./` or `/`.
std::string zip_entry_path(std::string name) {
    if (!is_utf8(name) || name.find('\0') != std::string::npos)
        throw FileError("the name of one of its files is not UTF-8; rename the file, or zip it with UTF-8 names");
    std::ranges::replace(name, '\\', '/');
    std::string path;
    for (std::size_t begin = 0; begin < name.size();) {
        const std::size_t end = std::min(name.find('/', begin), name.size());
        const std::string_view part = std::string_view(name).substr(begin, end - begin);
        if (part == "..") throw FileError(fmt::format("{} leads out of the zip", ticked(name)));
        if (!part.empty() && part != ".") path.append(name, begin, end + 1 - begin);
        begin = end + 1;
    }
    return path;
}

void add_zip_entry(zipFile zip, const std::string& path, const std::string& bytes) {
    constexpr uLong first_of_january_1980 = 0x00210000;
    constexpr uLong version_2_0 = 20;
    constexpr int memory_level = 8;
    zip_fileinfo facts{};
    facts.dosDate = first_of_january_1980;
    facts.external_fa = (path.ends_with('/') ? 0040755UL : 0100644UL) << 16U;
    const bool deflated = !bytes.empty() && !path.ends_with(".png");
    if (zipOpenNewFileInZip4(zip, path.c_str(), &facts, nullptr, 0, nullptr, 0, nullptr, deflated ? Z_DEFLATED : 0,
                             deflated ? Z_DEFAULT_COMPRESSION : 0, 0, -MAX_WBITS, memory_level, Z_DEFAULT_STRATEGY,
                             nullptr, 0, zip_host_unix << 8U | version_2_0, zip_flag_utf8) != ZIP_OK ||
        zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size())) != ZIP_OK ||
        zipCloseFileInZip(zip) != ZIP_OK) {
        throw std::bad_alloc();
    }
}

[[noreturn]] void throw_damaged_zip(std::string_view what = "its list of files") {
    throw FileError(fmt::format("{} is damaged; copy or make the zip again", what));
}

/// `visit` takes the name and the facts of each entry, while it is the current one.
template <class Visit>
void for_each_zip_entry(unzFile zip, Visit visit) {
    unz_global_info64 whole{};
    unzGetGlobalInfo64(zip, &whole);
    for (ZPOS64_T index = 0; index < whole.number_entry; ++index) {
        unz_file_info64 facts{};
        if ((index == 0 ? unzGoToFirstFile(zip) : unzGoToNextFile(zip)) != UNZ_OK ||
            unzGetCurrentFileInfo64(zip, &facts, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK) {
            throw_damaged_zip();
        }
        std::string name(facts.size_filename, '\0');
        if (unzGetCurrentFileInfo64(zip, nullptr, name.data(), facts.size_filename, nullptr, 0, nullptr, 0) != UNZ_OK)
            throw_damaged_zip();
        visit(zip_entry_path(std::move(name)), facts);
    }
}

void require_plain_zip_entry(const std::string& path, const unz_file_info64& facts) {
    if ((facts.flag & zip_flag_encrypted) != 0)
        throw FileError(fmt::format("{} is encrypted; zip it without a password", ticked(path)));
    if (facts.compression_method != 0 && facts.compression_method != Z_DEFLATED)
        throw FileError(fmt::format("{} is neither stored nor deflated; zip it with the method Deflate", ticked(path)));
    if (facts.version >> 8U == zip_host_unix && (facts.external_fa >> 16U & zip_type_bits) == zip_type_link)
        throw FileError(fmt::format("{} is a link; zip the file that it leads to", ticked(path)));
}

std::string unpack_zip_entry(unzFile zip, const std::string& path, std::size_t size) {
    std::string bytes(size, '\0');
    // Closing it tests the checksum.
    if (unzOpenCurrentFile(zip) != UNZ_OK ||
        unzReadCurrentFile(zip, bytes.data(), static_cast<unsigned>(size)) != static_cast<int>(size) ||
        unzCloseCurrentFile(zip) != UNZ_OK) {
        throw_damaged_zip(ticked(path));
    }
    return bytes;
}

}  // namespace

std::string write_zip(const ZipEntries& entries, ZipLimits most) {
    ZipBudget budget{most};
    for (const auto& [path, bytes] : entries) {
        budget.take(path, bytes.size());
        if (zip_entry_path(path) != path)
            throw FileError(fmt::format("a zip cannot hold the name {}; rename it", ticked(path)));
    }
    ZipBuffer buffer;
    zlib_filefunc64_def functions = buffer.functions();
    const auto close = [](zipFile open) { return zipClose(open, nullptr); };
    std::unique_ptr<void, decltype(close)> zip(zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions), close);
    for (const auto& [path, bytes] : entries) add_zip_entry(zip.get(), path, bytes);
    if (close(zip.release()) != ZIP_OK) throw std::bad_alloc();
    return std::move(buffer.written);
}

ZipEntries read_zip(std::string_view bytes, ZipLimits most) {
    ZipBuffer buffer{bytes};
    zlib_filefunc64_def functions = buffer.functions();
    const std::unique_ptr<void, decltype(&unzClose)> zip(unzOpen2_64("", &functions), unzClose);
    if (!zip) throw FileError("it is not a zip, or it is empty or cut short");

    ZipBudget budget{most};
    std::uint64_t unclaimed = bytes.size();
    for_each_zip_entry(zip.get(), [&](const std::string& path, const unz_file_info64& facts) {
        budget.take(path, facts.uncompressed_size);
        require_plain_zip_entry(path, facts);
        // Entries that share their bytes could make a small zip take very long.
        if (facts.compressed_size > unclaimed) throw_damaged_zip();
        unclaimed -= facts.compressed_size;
    });

    ZipEntries entries;
    for_each_zip_entry(zip.get(), [&](const std::string& path, const unz_file_info64& facts) {
        if (path.empty()) return;
        const auto [entry, fresh] = entries.try_emplace(path);
        if (path.ends_with('/')) return;
        if (!fresh) throw FileError(fmt::format("it holds {} twice; make the zip again", ticked(path)));
        entry->second = unpack_zip_entry(zip.get(), path, static_cast<std::size_t>(facts.uncompressed_size));
    });
    return entries;
}

}  // namespace tile2d
