#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <memory>
#include <random>
#include <system_error>
#include <thread>
#include <tile2d/core/files.hpp>
#include <tile2d/core/limits.hpp>
#include <utility>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tile2d {
namespace {

namespace fs = std::filesystem;

constexpr int most_links = 40;

[[noreturn]] void throw_errno() { throw FileError(std::generic_category().message(errno)); }

#ifdef _WIN32
/// Not _wfopen(): the C library that comes with Windows has no `x`, and would let a game inherit the file.
std::FILE* open_stream(const fs::path& path, std::string_view mode) {
    const int writing = _O_WRONLY | _O_CREAT | (mode[0] == 'a' ? _O_APPEND : mode.ends_with('x') ? _O_EXCL : _O_TRUNC);
    const int flags = _O_BINARY | _O_NOINHERIT | (mode[0] == 'r' ? _O_RDONLY : writing);
    const int descriptor = _wopen(path.c_str(), flags, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, mode[0] == 'r' ? "rb" : "wb");
}
bool reach_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }
bool may_write(const fs::path& path) { return _waccess(path.c_str(), 2) == 0; }
void flush_folder(const fs::path& /*folder*/) {}
void keep_owner(std::FILE* /*file*/, const fs::path& /*old*/) {}
#else
std::FILE* open_stream(const fs::path& path, const char* mode) { return std::fopen(path.c_str(), mode); }
bool reach_disk(std::FILE* file) { return ::fsync(::fileno(file)) == 0; }
bool may_write(const fs::path& path) { return ::access(path.c_str(), W_OK) == 0; }

/// Only root may give a file away, but anyone may keep a group that they are in.
void keep_owner(std::FILE* file, const fs::path& old) {
    struct stat facts {};
    if (::stat(old.c_str(), &facts) != 0 || ::fchown(::fileno(file), facts.st_uid, facts.st_gid) == 0) return;
    [[maybe_unused]] const int refused = ::fchown(::fileno(file), static_cast<uid_t>(-1), facts.st_gid);
}

/// Makes a rename outlast a power cut. The file is whole either way, so a failure is not reported.
void flush_folder(const fs::path& folder) {
    const int descriptor = ::open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return;
    ::fsync(descriptor);
    ::close(descriptor);
}
#endif

/// `/dev/stdout` may lead to a plain file, which the shell has opened and must not see replaced.
bool names_descriptor(fs::path path) {
    std::error_code error;
    for (int link = 0; link < most_links && fs::is_symlink(path, error); ++link) {
        const fs::path folder = fs::canonical(fs::absolute(path, error).parent_path(), error);
        if (folder.filename() == "fd" && (folder == "/dev/fd" || folder.generic_string().starts_with("/proc/")))
            return true;
        path = folder / fs::read_symlink(path, error);
    }
    return false;
}

/// Sync clients and virus scanners hold a file for a moment after it changes.
void rename_patiently(const fs::path& from, const fs::path& to) {
    std::error_code error;
    for (std::chrono::milliseconds wait{10};; wait *= 2) {
        fs::rename(from, to, error);
        const bool may_pass = error == std::errc::permission_denied || error == std::errc::device_or_resource_busy ||
                              error == std::errc::text_file_busy || error == std::errc::operation_not_permitted ||
                              error == std::errc::io_error;
        if (!may_pass || wait > std::chrono::milliseconds{500}) break;
        std::this_thread::sleep_for(wait);
    }
    if (error) throw FileError(error.message());
}

}  // namespace

fs::path behind_links(fs::path path) {
    std::error_code error;
    for (int link = 0; fs::is_symlink(path, error); ++link) {
        if (link == most_links) throw FileError(std::generic_category().message(ELOOP));
        path = path.parent_path() / fs::read_symlink(path, error);
        if (error) throw FileError(error.message());
    }
    return path;
}

FileTooLarge::FileTooLarge()
    : FileError(fmt::format("the file is larger than the limit of {} MiB", limits::file_bytes >> 20U)) {}

fs::path to_path(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string to_utf8(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

bool is_same_file(const fs::path& one, const fs::path& other) {
    // On Windows a slash at the end makes the comparison fail.
    const auto bare = [](const fs::path& path) { return path.has_filename() ? path : path.parent_path(); };
    std::error_code error;
    return fs::equivalent(bare(one), bare(other), error);
}

std::string read_file(const fs::path& path) {
    std::error_code error;
    if (const auto size = fs::file_size(path, error); !error && size > limits::file_bytes) throw FileTooLarge();
    const auto close = [](std::FILE* file) { std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close)> file(open_stream(path, "rb"), close);
    if (!file) throw_errno();

    std::string bytes;
    std::array<char, 16384> block;
    while (const std::size_t got = std::fread(block.data(), 1, block.size(), file.get())) {
        bytes.append(block.data(), got);
        if (bytes.size() > limits::file_bytes) throw FileTooLarge();
    }
    if (std::ferror(file.get()) != 0) throw_errno();
    return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
    FileWriter writer(path);
    writer.write(bytes);
    writer.finish();
}

bool is_written_directly(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    return (fs::exists(status) && !fs::is_regular_file(status)) || names_descriptor(path);
}

FileWriter::FileWriter(const fs::path& path) {
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (is_written_directly(path)) {
        file_ = open_stream(path, fs::is_regular_file(old) ? "ab" : "wb");
        if (file_ == nullptr) throw_errno();
        return;
    }
    target_ = behind_links(path);
    // A rename would replace a read-only file, which is how some version control systems mark one as locked.
    if (fs::exists(old) && !may_write(target_)) throw_errno();
    // Hidden, so that no reader takes it for content if the program is killed before the rename.
    temporary_ = target_.parent_path() / fmt::format(".tile2d-{:08x}.tmp", std::random_device{}());
    file_ = open_stream(temporary_, "wbx");
    if (file_ == nullptr) throw_errno();
    if (fs::exists(old)) keep_owner(file_, target_);
    // Some file systems have no permissions to keep.
    if (fs::exists(old)) fs::permissions(temporary_, old.permissions(), error);
}

FileWriter::~FileWriter() {
    if (file_ != nullptr) std::fclose(file_);
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void FileWriter::write(std::string_view bytes) {
    if (file_ == nullptr) throw std::logic_error("this FileWriter has finished");
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) throw_errno();
}

void FileWriter::finish() {
    write({});
    if (std::fflush(file_) != 0 || (!temporary_.empty() && !reach_disk(file_))) throw_errno();
    if (std::fclose(std::exchange(file_, nullptr)) != 0) throw_errno();
    if (temporary_.empty()) return;
    rename_patiently(temporary_, target_);
    temporary_.clear();
    flush_folder(target_.parent_path());
}

}  // namespace tile2d
