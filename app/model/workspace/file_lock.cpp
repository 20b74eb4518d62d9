#include "model/workspace/file_lock.hpp"

#include <fcntl.h>

#include <system_error>
#include <utility>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace tile2d::editor {
namespace {

// Not inherited, or a game that outlives a crashed editor would keep the lock.
int open_locked(const std::filesystem::path& path) {
#ifdef _WIN32
    return _wsopen(path.c_str(), _O_CREAT | _O_RDWR | _O_NOINHERIT, _SH_DENYRW, _S_IREAD | _S_IWRITE);
#else
    const int descriptor = open(path.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0600);
    if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0) return descriptor;
    close(descriptor);
    return -1;
#endif
}

}  // namespace

FileLock::FileLock(std::filesystem::path path) : path_(std::move(path)), descriptor_(open_locked(path_)) {}

FileLock::~FileLock() {
    if (!held()) return;
    close(descriptor_);
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

}  // namespace tile2d::editor
