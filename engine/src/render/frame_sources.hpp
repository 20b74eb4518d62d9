#pragma once

#include <map>
#include <string>
#include <tile2d/render/sprite_library.hpp>
#include <vector>

// For games that draw sprites with a renderer of their own.
namespace tile2d {

/// Where the pixels of a sprite's frame lie.
struct FrameSource {
    /// Relative to the project.
    std::string image;
    Rect part;
    /// From the top left corner of `part`.
    Point pivot;
};

/// By what SpriteLibrary::find() gives.
using FrameSources = std::map<const Sprite*, FrameSource>;

/// Also lists the source of each frame, without its image.
Result<SpriteSheet> read_sprite_sheet(const std::string& path, const std::string& json, const Framebuffer& image,
                                      std::vector<FrameSource>& sources);

SpriteLibrary load_sprites(const FileSource& files, const std::string& folder, FrameSources& sources);

}  // namespace tile2d
