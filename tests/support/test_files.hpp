#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tile2d::test {

/// A path in the source tree, such as `projects/descent` or `tests/data`.
std::filesystem::path source_path(std::string_view relative);

/// A new empty folder, removed with all that is in it.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return path_; }
    /// Makes the folders on the way.
    void write(const std::string& relative, std::string_view bytes) const;
    std::string read(const std::string& relative) const;

private:
    std::filesystem::path path_;
};

}  // namespace tile2d::test
