#include "model/play/scratch_folder.hpp"

#include <uv.h>

#include <fstream>
#include <set>
#include <tile2d/core/files.hpp>

namespace tile2d::editor {
namespace {

#ifdef _WIN32
/// A symbolic link takes a right that designers lack, and removing the scratch folder would follow it to the original.
void link_to(const std::filesystem::directory_entry& original, const std::filesystem::path& twin) {
    // The stores of version control are large, and no game reads them.
    if (const auto name = twin.filename(); name == ".git" || name == ".hg" || name == ".svn") return;
    if (original.is_directory()) {
        std::filesystem::create_directory(twin);
        for (const auto& entry : std::filesystem::directory_iterator(original))
            link_to(entry, twin / entry.path().filename());
        return;
    }
    std::error_code on_another_drive;
    std::filesystem::create_hard_link(original, twin, on_another_drive);
    // A file that another program holds, such as an engine's lock file, is left out.
    if (std::error_code held; on_another_drive) std::filesystem::copy_file(original, twin, held);
}
#else
void link_to(const std::filesystem::directory_entry& original, const std::filesystem::path& twin) {
    std::filesystem::create_symlink(original, twin);
}
#endif

void link_what_is_missing(const std::filesystem::path& original, const std::filesystem::path& twin,
                          const std::set<std::filesystem::path>& left_out) {
    for (const auto& entry : std::filesystem::directory_iterator(original)) {
        const std::filesystem::path name = twin / entry.path().filename();
        if (left_out.contains(name)) continue;
        // Never through a link, which would write in the original.
        const std::filesystem::file_status status = std::filesystem::symlink_status(name);
        if (!exists(status)) {
            link_to(entry, name);
        } else if (is_directory(status)) {
            link_what_is_missing(entry.path(), name, left_out);
        }
    }
}

}  // namespace

ScratchFolder::ScratchFolder() {
    const std::string pattern = to_utf8(std::filesystem::temp_directory_path() / "tile2d-play-XXXXXX");
    uv_fs_t request;
    const int error = uv_fs_mkdtemp(nullptr, &request, pattern.c_str(), nullptr);
    if (error == 0) path_ = std::filesystem::absolute(to_path(request.path));
    uv_fs_req_cleanup(&request);
    if (error != 0) throw FileError("cannot make " + pattern + ": " + uv_strerror(error));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::copy_project(const Project& project, const EditedFiles& documents) const {
    // The whole path is kept, so that a manifest's `../common/rooms` leads to the twin of that folder.
    const auto twin_of = [&](const std::filesystem::path& path) {
        return path_ / path.lexically_normal().relative_path();
    };
    std::set<std::filesystem::path> removed;
    for (const auto& [path, text] : documents) {
        const std::filesystem::path file = twin_of(project.root / to_path(path));
        std::filesystem::create_directories(file.parent_path());
        if (!text) removed.insert(file);
        // Not write_file(): a copy need not survive a power cut, and a flush for each room would take seconds.
        if (text && !(std::ofstream(file, std::ios::binary) << *text << std::flush)) {
            throw FileError("cannot write " + to_utf8(file));
        }
    }
    // Like the documents, the sprites may lie outside the project's folder.
    const std::filesystem::path sprites = (project.root / to_path(project.manifest.value.sprites)).lexically_normal();
    std::filesystem::create_directories(twin_of(project.root));
    if (std::filesystem::is_directory(sprites)) {
        std::filesystem::create_directories(twin_of(sprites));
        link_what_is_missing(sprites, twin_of(sprites), removed);
    }
    link_what_is_missing(project.root, twin_of(project.root), removed);
    return twin_of(project.root);
}

}  // namespace tile2d::editor
