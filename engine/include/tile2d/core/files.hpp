#pragma once

#include <cstdio>
#include <filesystem>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace tile2d {

/// what() is the cause in plain words, such as "No space left on device".
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Of a file past limits::file_bytes.
class FileTooLarge : public FileError {
public:
    FileTooLarge();
};

/// Strings are UTF-8 everywhere; paths are not on every system.
std::filesystem::path to_path(std::string_view utf8);
std::string to_utf8(const std::filesystem::path& path);

/// Whether both exist and are one file or folder, by whatever path or link.
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

/// The folder of the running program; empty when the system does not tell.
std::filesystem::path program_folder();

/// The file that `path` leads to, which need not exist yet. Throws FileError for a circle of links.
std::filesystem::path behind_links(std::filesystem::path path);

/// Throws FileError. A file past the limit is not read.
std::string read_file(const std::filesystem::path& path);

/// Temporary file, flush, rename: the file is whole at every moment, old or new. Follows symlinks, and keeps
/// permissions and where it may the owner. A device, a pipe or an open descriptor is written to directly. Throws
/// FileError and leaves the old bytes when it fails.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// True for a device, a pipe or an open descriptor such as `/dev/stdout`.
bool is_written_directly(const std::filesystem::path& path);

/// write_file() in pieces. The file changes only in finish(); destroyed before that, the writer leaves no trace.
class FileWriter {
public:
    explicit FileWriter(const std::filesystem::path& path);
    FileWriter(const FileWriter&) = delete;
    FileWriter& operator=(const FileWriter&) = delete;
    ~FileWriter();

    void write(std::string_view bytes);
    void finish();

private:
    std::filesystem::path target_;
    /// Empty once renamed, and for a device or a pipe, which is written directly.
    std::filesystem::path temporary_;
    std::FILE* file_ = nullptr;
};

/// Where a project's files come from. Paths are relative to the manifest, with `/` between folders.
class FileSource {
public:
    virtual ~FileSource() = default;

    /// True for a file or a folder.
    virtual bool exists(const std::string& path) const = 0;
    /// Throws FileError.
    virtual std::string read(const std::string& path) const = 0;
    /// The paths of the files in `folder` and below with this extension (`.room`) in any letter case, sorted.
    /// Hidden files and folders are skipped.
    virtual std::vector<std::string> list(const std::string& folder, std::string_view extension) const = 0;
};

class FolderSource final : public FileSource {
public:
    explicit FolderSource(std::filesystem::path root) : root_(std::move(root)) {}

    bool exists(const std::string& path) const override;
    std::string read(const std::string& path) const override;
    std::vector<std::string> list(const std::string& folder, std::string_view extension) const override;

private:
    std::filesystem::path root_;
};

class MemorySource final : public FileSource {
public:
    /// Bytes by path.
    explicit MemorySource(std::map<std::string, std::string> files) : files_(std::move(files)) {}

    bool exists(const std::string& path) const override;
    std::string read(const std::string& path) const override;
    std::vector<std::string> list(const std::string& folder, std::string_view extension) const override;

private:
    std::map<std::string, std::string> files_;
};

}  // namespace tile2d
