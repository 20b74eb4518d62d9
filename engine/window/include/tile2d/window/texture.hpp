#pragma once

#include <cstdint>
#include <tile2d/render/framebuffer.hpp>

namespace tile2d {

/// A framebuffer's pixels on the graphics card, sampled without smoothing. It must not outlive the Window.
class Texture {
public:
    Texture();
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture();

    void upload(const Framebuffer& pixels);
    /// OpenGL's name for it.
    std::uint32_t id() const { return id_; }

private:
    std::uint32_t id_ = 0;
    Size size_;
};

}  // namespace tile2d
