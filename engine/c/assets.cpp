#include <algorithm>
#include <tile2d/core/files.hpp>

#include "core/stored_path.hpp"
#include "handles.hpp"

namespace tile2d::c {

std::string normal_path(std::string path) {
    std::ranges::replace(path, '\\', '/');
    return to_utf8(to_path(path).lexically_normal());
}

const std::string& Assets::file(const Project& project, const std::string& path) {
    const std::scoped_lock lock(mutex_);
    if (const auto known = files_.find(path); known != files_.end()) return known->second;
    return files_.emplace(path, project.files->read(as_stored(*project.files, path))).first->second;
}

const tile2d_frame* Assets::frame(const Project& project, std::string_view sprite, std::string_view animation,
                                  std::int64_t milliseconds) {
    const std::scoped_lock lock(mutex_);
    if (!sprites_) {
        sources_.clear();
        sprites_ = load_sprites(*project.files, project.manifest.value.sprites, sources_);
    }
    const Sprite* found = sprites_->find(sprite, animation, milliseconds);
    if (found == nullptr) return nullptr;
    const FrameSource& source = sources_.at(found);
    const tile2d_frame view{source.image.c_str(), as_rect(source.part), source.pivot.x, source.pivot.y};
    return &frames_.try_emplace(found, view).first->second;
}

}  // namespace tile2d::c

const void* tile2d_project_file(const tile2d_project* project, const char* path, size_t* size) try {
    if (size != nullptr) *size = 0;
    if (project == nullptr || path == nullptr) return nullptr;
    const std::string& bytes = project->assets.file(project->project, tile2d::c::normal_path(path));
    if (size != nullptr) *size = bytes.size();
    return bytes.data();
} catch (...) {
    return nullptr;
}

const tile2d_frame* tile2d_project_sprite_frame(const tile2d_project* project, const char* sprite,
                                                const char* animation, int64_t milliseconds) try {
    if (project == nullptr || sprite == nullptr) return nullptr;
    return project->assets.frame(project->project, sprite, animation == nullptr ? "" : animation, milliseconds);
} catch (...) {
    return nullptr;
}
