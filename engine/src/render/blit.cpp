#include <algorithm>
#include <tile2d/render/shapes.hpp>
#include <tile2d/render/sprite.hpp>

#include "render/sprite_runs.hpp"

namespace tile2d {
namespace {

/// What a style does to the colour of a pixel.
class PixelPaint {
public:
    explicit PixelPaint(const BlitStyle& style)
        : factors_(with_alpha(light_ramp(style.light), style.opacity)), tint_(style.tint) {}

    Color operator()(Color color) const {
        if (tint_.a == 255) return with_alpha(tint_, multiplied(color, factors_).a);
        color = multiplied(color, factors_);
        return tint_.a == 0 ? color : mixed(color, tint_, tint_.a);
    }

private:
    Color factors_;
    Color tint_;
};

void blit_painted(Framebuffer& target, const Sprite& sprite, Point at, const BlitStyle& style) {
    const PixelPaint paint(style);
    RunClipper clipper(target, sprite, at);
    if (clipper.shows_nothing()) return;
    const bool whole = clipper.shows_all();
    for (const Sprite::Run run : sprite.runs()) {
        const auto [to, from, count] = whole ? clipper.whole(run) : clipper.clipped(run);
        if (run.opaque && style.opacity == 255) {
            std::transform(from, from + count, to, paint);
        } else {
            for (int x = 0; x < count; ++x) to[x] = over(paint(from[x]), to[x]);
        }
    }
}

void blit_mirrored_or_scaled(Framebuffer& target, const Sprite& sprite, Point at, const BlitStyle& style) {
    const PixelPaint paint(style);
    const Color* from = sprite.pixels().data();
    for (const Sprite::Run run : sprite.runs()) {
        const Point first = sprite.bounds().origin() + Point{run.x, run.y};
        for (int x = first.x; x < first.x + run.length; ++x) {
            const Point corner = at + Point{style.mirrored ? -1 - x : x, first.y} * style.scale;
            fill_rect(target, {corner.x, corner.y, style.scale, style.scale}, paint(*from++));
        }
    }
}

}  // namespace

void blit(Framebuffer& target, const Sprite& sprite, Point at, const BlitStyle& style) {
    if (style.outline.a != 0) {
        blit(target, outline_of(sprite, style.outline), at, {.mirrored = style.mirrored, .scale = style.scale});
    }
    if (style.mirrored || style.scale != 1) {
        blit_mirrored_or_scaled(target, sprite, at, style);
    } else if (style.tint.a != 0 || style.light != full_light || style.opacity != 255) {
        blit_painted(target, sprite, at, style);
    } else {
        blit(target, sprite, at);
    }
}

}  // namespace tile2d
