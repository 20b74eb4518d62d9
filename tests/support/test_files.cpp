#include "test_files.hpp"

#include <fstream>
#include <random>
#include <sstream>

namespace tile2d::test {

std::filesystem::path source_path(std::string_view relative) {
    return std::filesystem::path(TILE2D_SOURCE_DIR) / relative;
}

TemporaryFolder::TemporaryFolder() {
    std::random_device entropy;
    do {
        path_ = std::filesystem::temp_directory_path() / ("tile2d-test-" + std::to_string(entropy()));
    } while (!std::filesystem::create_directory(path_));
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

void TemporaryFolder::write(const std::string& relative, std::string_view bytes) const {
    std::filesystem::create_directories((path_ / relative).parent_path());
    std::ofstream(path_ / relative, std::ios::binary) << bytes;
}

std::string TemporaryFolder::read(const std::string& relative) const {
    std::ostringstream bytes;
    bytes << std::ifstream(path_ / relative, std::ios::binary).rdbuf();
    return bytes.str();
}

}  // namespace tile2d::test
