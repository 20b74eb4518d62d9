#include <algorithm>
#include <tile2d/core/files.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/render/atlas.hpp>
#include <tile2d/render/png.hpp>

#include "content/flip_bits.hpp"
#include "core/stored_path.hpp"

namespace tile2d {
namespace {

Result<Framebuffer> load_image(const FileSource* files, const std::string& path) try {
    if (files == nullptr) throw FileError("the project has no files");
    return read_png(path, files->read(as_stored(*files, path)));
} catch (const FileError& error) {
    return {std::nullopt, {{.file = path, .code = "unreadable", .message = error.what()}}};
}

Framebuffer magenta_check(Size size) {
    Framebuffer image(size);
    for_each_cell(image.bounds(), [&](Point pixel) {
        image[pixel] =
            (2 * pixel.x / size.width + 2 * pixel.y / size.height) % 2 == 0 ? Color{255, 0, 255} : Color{40, 0, 40};
    });
    return image;
}

Framebuffer flipped(const Framebuffer& image, TileFlips flips) {
    Framebuffer result(flips.diagonal ? Size{image.height(), image.width()} : image.size());
    for_each_cell(image.bounds(), [&](Point from) {
        const Point to = flips.diagonal ? Point{from.y, from.x} : from;
        result[{flips.x ? result.width() - 1 - to.x : to.x, flips.y ? result.height() - 1 - to.y : to.y}] = image[from];
    });
    return result;
}

}  // namespace

ImageCache::Image ImageCache::get(const FileSource* files, const std::string& path) {
    const std::scoped_lock lock(mutex_);
    Image& image = images_[path];
    if (!image) image = std::make_shared<Result<Framebuffer>>(load_image(files, path));
    return image;
}

Atlas::Atlas(std::string look_path, LookTileset tileset, Size cell, const FileSource* files, ImageCache& images)
    : look_path_(std::move(look_path)),
      tileset_(std::move(tileset)),
      cell_(cell),
      tile_size_(tileset_.tile_size == Size{} ? cell : tileset_.tile_size) {
    const auto load = [&](const std::string& name) {
        const ImageCache::Image& image = images_[name] = images.get(files, image_path(look_path_, name));
        if (!image->value) image_faults_[name] = image->diagnostics.front().message;
    };
    if (!tileset_.image.empty()) load(tileset_.image);
    for (std::size_t i = 0; i < tileset_.pictures.size(); ++i) {
        load(tileset_.pictures[i].image);
        pictures_.try_emplace(tileset_.pictures[i].tile, i);
        count_ = std::max(count_, tileset_.pictures[i].tile + 1);
    }
    for (std::size_t i = 0; i < tileset_.animations.size(); ++i)
        animations_.try_emplace(tileset_.animations[i].tile, i);
    if (const Framebuffer* pixels = image()) {
        const auto fitting = [&](int length, int tile) {
            const int partial = tileset_.columns > 0 ? tile - 1 : 0;
            return std::max(0, (length - tileset_.margin + tileset_.spacing + partial) / (tile + tileset_.spacing));
        };
        columns_ = tileset_.columns > 0 ? tileset_.columns : fitting(pixels->width(), tile_size_.width);
        count_ = static_cast<int>(std::min<std::int64_t>(
            std::int64_t{columns_} * fitting(pixels->height(), tile_size_.height), limits::tile_index + 1));
    }
}

const Framebuffer* Atlas::image() const {
    const auto found = images_.find(tileset_.image);
    return found == images_.end() || !found->second->value ? nullptr : &*found->second->value;
}

Atlas::Source Atlas::source(int tile) const {
    if (const auto found = pictures_.find(tile); found != pictures_.end()) {
        const TilePicture& picture = tileset_.pictures[found->second];
        const std::optional<Framebuffer>& pixels = images_.at(picture.image)->value;
        return !pixels ? Source{} : Source{&*pixels, picture.part.empty() ? pixels->bounds() : picture.part};
    }
    if (columns_ == 0 || tile < 0 || tile >= count_) return {};
    const auto start = [&](int index, int side) {
        return static_cast<int>(std::min<std::int64_t>(
            tileset_.margin + std::int64_t{index} * (side + tileset_.spacing), limits::image_side));
    };
    return {image(),
            {start(tile % columns_, tile_size_.width), start(tile / columns_, tile_size_.height), tile_size_.width,
             tile_size_.height}};
}

Size Atlas::size_of(int tile, TileFlips flips) const {
    const Source found = pictures_.empty() ? Source{} : source(tile);
    const Size size = found.image != nullptr ? found.part.size() : tile_size_;
    return flips.diagonal ? Size{size.height, size.width} : size;
}

Framebuffer Atlas::pixels_of(int tile) const {
    const Source found = source(tile);
    if (found.image == nullptr) return magenta_check(tile_size_);
    Framebuffer pixels(found.part.size(), transparent);
    copy_scaled(pixels, *found.image, Point{} - found.part.origin());
    if (tileset_.transparent) std::ranges::replace(pixels.cells(), *tileset_.transparent, transparent);
    return pixels;
}

const Sprite& Atlas::sprite(int tile, TileFlips flips) const {
    const std::scoped_lock lock(mutex_);
    const auto [entry, fresh] = sprites_.try_emplace(std::int64_t{tile} * 8 + flip_bits(flips));
    if (fresh) {
        const Framebuffer pixels = flipped(pixels_of(tile), flips);
        entry->second = Sprite(pixels, {0, pixels.height()});
    }
    return entry->second;
}

bool Atlas::is_opaque(int tile) const {
    const Size size = size_of(tile);
    const std::span<const Color> pixels = sprite(tile).pixels();
    return std::ssize(pixels) == size.width * size.height &&
           std::ranges::all_of(pixels, [](Color pixel) { return pixel.a == 255; });
}

int Atlas::frame_at(int tile, std::int64_t milliseconds) const {
    const auto found = animations_.empty() ? animations_.end() : animations_.find(tile);
    if (found == animations_.end()) return tile;
    const std::vector<TileFrame>& frames = tileset_.animations[found->second].frames;
    std::int64_t cycle = 0;
    for (const TileFrame frame : frames) cycle += frame.milliseconds;
    if (cycle > 0) milliseconds = (milliseconds % cycle + cycle) % cycle;
    for (const TileFrame frame : frames) {
        milliseconds -= frame.milliseconds;
        if (milliseconds < 0) return frame.tile;
    }
    return tile;
}

bool Atlas::is_made_of(const std::string& look_path, const LookTileset& tileset, Size cell, const FileSource* files,
                       ImageCache& images) const {
    return look_path == look_path_ && tileset == tileset_ && cell == cell_ &&
           std::ranges::all_of(images_, [&](const auto& entry) {
               return images.get(files, image_path(look_path_, entry.first)) == entry.second;
           });
}

}  // namespace tile2d
