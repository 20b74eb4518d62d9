#pragma once

#include <cstdint>
#include <memory>
#include <tile2d/content/project.hpp>
#include <tile2d/look/looks.hpp>
#include <tile2d/render/atlas.hpp>
#include <tile2d/render/sprite_library.hpp>

namespace tile2d::editor {

/// Compiles a project's looks when they change, and decodes its images only when those do.
class LooksCache {
public:
    /// `sprites` is a new pointer whenever an image has changed on disk.
    std::shared_ptr<const Looks> get(const Project& project, std::uint64_t manifest_revision,
                                     const std::shared_ptr<const SpriteLibrary>& sprites);

private:
    std::shared_ptr<const Looks> looks_ = std::make_shared<const Looks>();
    std::unique_ptr<ImageCache> images_;
    std::shared_ptr<const SpriteLibrary> sprites_;
    std::shared_ptr<const LookFiles> files_;
    std::shared_ptr<const WorldFiles> world_;
    std::uint64_t manifest_revision_ = 0;
};

}  // namespace tile2d::editor
