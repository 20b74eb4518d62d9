#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <tile2d/content/look.hpp>
#include <tile2d/core/diagnostic.hpp>
#include <tile2d/render/sprite.hpp>
#include <unordered_map>

namespace tile2d {

/// Decodes each PNG file once. Threads may share one. Start another to see changed files.
class ImageCache {
public:
    using Image = std::shared_ptr<const Result<Framebuffer>>;

    /// Never null. With no `files`, every image is missing.
    Image get(const FileSource* files, const std::string& path);

private:
    std::mutex mutex_;
    std::map<std::string, Image> images_;
};

/// A look's tileset with its pixels. Threads may share one.
class Atlas {
public:
    /// Where a tile's pixels are. `image` is null for a tile that the tileset lacks.
    struct Source {
        const Framebuffer* image = nullptr;
        /// May reach past the image's edge.
        Rect part;
    };

    /// `cell` stands in for a tile size that `tileset` leaves out.
    Atlas(std::string look_path, LookTileset tileset, Size cell, const FileSource* files, ImageCache& images);

    const LookTileset& tileset() const { return tileset_; }
    /// The file of the look that declares it.
    const std::string& look_path() const { return look_path_; }
    /// As in the file, the transparent colour included. Null for a collection and for an image that cannot be read.
    const Framebuffer* image() const;
    /// By the name that the look gives it, why an image cannot be used.
    const std::map<std::string, std::string>& image_faults() const { return image_faults_; }
    Size tile_size() const { return tile_size_; }
    /// 0 when there is no image().
    int columns() const { return columns_; }
    /// One past the highest tile.
    int count() const { return count_; }

    Source source(int tile) const;
    bool has(int tile) const { return source(tile).image != nullptr; }
    /// In pixels, once flipped.
    Size size_of(int tile, TileFlips flips = {}) const;
    /// Its pivot is the bottom left corner, and the tileset's offset is not in it. A tile that the tileset lacks gets a
    /// magenta check.
    const Sprite& sprite(int tile, TileFlips flips = {}) const;
    bool is_opaque(int tile) const;
    /// The tile that shows in place of `tile` at that time.
    int frame_at(int tile, std::int64_t milliseconds) const;

    /// Whether it is what the constructor would make of these.
    bool is_made_of(const std::string& look_path, const LookTileset& tileset, Size cell, const FileSource* files,
                    ImageCache& images) const;

private:
    Framebuffer pixels_of(int tile) const;

    std::string look_path_;
    LookTileset tileset_;
    Size cell_;
    Size tile_size_;
    int columns_ = 0;
    int count_ = 0;
    /// By the name that the look gives each.
    std::map<std::string, ImageCache::Image> images_;
    std::map<std::string, std::string> image_faults_;
    /// Indexes into the tileset's lists, by tile.
    std::unordered_map<int, std::size_t> pictures_;
    std::unordered_map<int, std::size_t> animations_;
    mutable std::mutex mutex_;
    mutable std::unordered_map<std::int64_t, Sprite> sprites_;
};

}  // namespace tile2d
