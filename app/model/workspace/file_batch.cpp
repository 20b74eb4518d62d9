#include "model/workspace/file_batch.hpp"

#include <fmt/core.h>

#include <optional>
#include <tile2d/content/project.hpp>
#include <tile2d/core/files.hpp>
#include <vector>

namespace tile2d::editor {
namespace {

/// Takes back what it did unless it is told to keep it.
class FileBatch {
public:
    FileBatch() = default;
    FileBatch(const FileBatch&) = delete;
    FileBatch& operator=(const FileBatch&) = delete;

    ~FileBatch() {
        for (auto step = done_.rbegin(); step != done_.rend(); ++step) {
            try {
                if (std::error_code ignored; !step->old_bytes) std::filesystem::remove(step->path, ignored);
                if (step->old_bytes) write_file(step->path, *step->old_bytes);
            } catch (const FileError&) {
                // The others can still be put back.
            }
        }
    }

    void write(const std::filesystem::path& path, std::string_view bytes) {
        make_folder(path.parent_path());
        std::optional<std::string> old_bytes;
        if (std::filesystem::exists(path)) old_bytes = read_file(path);
        write_file(path, bytes);
        done_.push_back({path, std::move(old_bytes)});
    }

    void keep() { done_.clear(); }

private:
    struct Done {
        std::filesystem::path path;
        std::optional<std::string> old_bytes;
    };

    void make_folder(const std::filesystem::path& folder) {
        if (folder.empty() || std::filesystem::exists(folder)) return;
        // A root is its own parent, and on Windows one may be missing.
        if (!folder.has_relative_path()) throw FileError("there is no such drive");
        make_folder(folder.parent_path());
        std::filesystem::create_directory(folder);
        done_.push_back({folder, std::nullopt});
    }

    std::vector<Done> done_;
};

}  // namespace

void write_all(const std::filesystem::path& root, const std::map<std::string, std::string>& files) {
    FileBatch batch;
    for (const bool manifest : {false, true}) {
        for (const auto& [path, bytes] : files) {
            try {
                if ((path == manifest_file_name) == manifest) batch.write(root / to_path(path), bytes);
            } catch (const FileError& error) {
                throw FileError(fmt::format("{}: {}", path, error.what()));
            } catch (const std::filesystem::filesystem_error& error) {
                throw FileError(fmt::format("{}: {}", path, error.code().message()));
            }
        }
    }
    batch.keep();
}

}  // namespace tile2d::editor
