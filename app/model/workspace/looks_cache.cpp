#include "model/workspace/looks_cache.hpp"

#include <utility>

namespace tile2d::editor {

std::shared_ptr<const Looks> LooksCache::get(const Project& project, std::uint64_t manifest_revision,
                                             const std::shared_ptr<const SpriteLibrary>& sprites) {
    const bool same_images = std::exchange(sprites_, sprites) == sprites;
    if (same_images && files_ == project.looks && world_ == project.world && manifest_revision_ == manifest_revision)
        return looks_;
    if (!same_images) images_ = std::make_unique<ImageCache>();
    files_ = project.looks;
    world_ = project.world;
    manifest_revision_ = manifest_revision;
    if (files_ || !looks_->empty()) looks_ = std::make_shared<const Looks>(project, *images_, *looks_);
    return looks_;
}

}  // namespace tile2d::editor
