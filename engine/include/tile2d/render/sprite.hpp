#pragma once

#include <cstdint>
#include <span>
#include <tile2d/render/framebuffer.hpp>
#include <tile2d/render/shading.hpp>
#include <vector>

namespace tile2d {

/// An image kept as runs of visible pixels, so that drawing never looks at a transparent one.
class Sprite {
public:
    /// Neighbours in one row that are all opaque, or all translucent.
    struct Run {
        /// From the top left corner of bounds().
        std::uint16_t x = 0;
        std::uint16_t y = 0;
        std::uint16_t length = 0;
        bool opaque = true;

        friend bool operator==(Run, Run) = default;
    };

    Sprite() = default;
    /// `pivot` is the point of `image` that blit() puts at the given place. It may lie outside the image.
    Sprite(const Framebuffer& image, Point pivot);

    /// The box round the visible pixels, with the pivot at 0,0.
    Rect bounds() const { return bounds_; }
    /// Row by row.
    std::span<const Run> runs() const { return runs_; }
    /// Those of each run, one run after the other.
    std::span<const Color> pixels() const { return pixels_; }

    friend bool operator==(const Sprite&, const Sprite&) = default;

private:
    Rect bounds_;
    std::vector<Run> runs_;
    std::vector<Color> pixels_;
};

struct BlitStyle {
    /// Left to right, about the pivot.
    bool mirrored = false;
    /// Mixed into every pixel by its alpha, after the light: an opaque one gives a flat silhouette.
    Color tint = transparent;
    std::uint8_t light = full_light;
    std::uint8_t opacity = 255;
    /// Drawn round the silhouette, one sprite pixel wide.
    Color outline = transparent;
    int scale = 1;

    friend bool operator==(const BlitStyle&, const BlitStyle&) = default;
};

/// Draws `sprite` with its pivot at `at`, clipped to the target.
void blit(Framebuffer& target, const Sprite& sprite, Point at);
void blit(Framebuffer& target, const Sprite& sprite, Point at, const BlitStyle& style);

/// The pixels that touch the silhouette of `sprite` from outside, with the same pivot.
Sprite outline_of(const Sprite& sprite, Color color);

/// The pixels within bounds(), on a transparent ground.
Framebuffer to_image(const Sprite& sprite);

}  // namespace tile2d
