#include <algorithm>
#include <cstddef>
#include <cstring>
#include <tile2d/render/shapes.hpp>
#include <tile2d/render/sprite.hpp>

#include "render/pixel_math.hpp"

namespace tile2d {
namespace {

/// Runs are a few pixels long, where a call to memcpy would cost more than the copy. The last move may overlap the
/// one before it.
inline void copy_run(Color* to, const Color* from, int count) {
    const auto move = [&](int at, std::size_t pixels) { std::memcpy(to + at, from + at, pixels * sizeof(Color)); };
    if (count >= 8) {
        for (int at = 0; at < count - 8; at += 8) move(at, 8);
        move(count - 8, 8);
    } else if (count >= 4) {
        move(0, 4);
        move(count - 4, 4);
    } else {
        move(0, 1);
        move(count / 2, 1);
        move(count - 1, 1);
    }
}

inline void blend_run(Color* to, const Color* from, int count) {
    for (int at = 0; at < count; ++at) to[at] = over(from[at], to[at]);
}

/// Calls `draw(to, from, count, opaque)` for the part of each run that lies on the target.
template <class Draw>
void for_each_visible_run(Framebuffer& target, const Sprite& sprite, Point at, Draw draw) {
    const Rect box = pixel::moved(sprite.bounds(), at);
    const Rect visible = intersection(box, target.bounds());
    if (visible.empty()) return;
    const Color* from = sprite.pixels().data();
    if (visible == box) {
        Color* const corner = &target[box.origin()];
        const std::ptrdiff_t stride = target.width();
        for (const Sprite::Run run : sprite.runs()) {
            draw(corner + run.y * stride + run.x, from, run.length, run.opaque);
            from += run.length;
        }
        return;
    }
    for (const Sprite::Run run : sprite.runs()) {
        const Rect part = intersection({box.x + run.x, box.y + run.y, run.length, 1}, visible);
        if (!part.empty()) draw(&target[part.origin()], from + (part.x - box.x - run.x), part.width, run.opaque);
        from += run.length;
    }
}

/// What a style does to the colour of a pixel.
class PixelPaint {
public:
    explicit PixelPaint(const BlitStyle& style)
        : factors_(with_alpha(light_ramp(style.light), style.opacity)), tint_(style.tint) {}

    Color operator()(Color color) const {
        color = multiplied(color, factors_);
        return tint_.a == 0 ? color : mixed(color, tint_, tint_.a);
    }

private:
    Color factors_;
    Color tint_;
};

void blit_painted(Framebuffer& target, const Sprite& sprite, Point at, const BlitStyle& style) {
    const PixelPaint paint(style);
    const bool solid = style.opacity == 255;
    for_each_visible_run(target, sprite, at, [=](Color* to, const Color* from, int count, bool opaque) {
        if (opaque && solid) {
            std::transform(from, from + count, to, paint);
        } else {
            for (int x = 0; x < count; ++x) to[x] = over(paint(from[x]), to[x]);
        }
    });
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

void blit(Framebuffer& target, const Sprite& sprite, Point at) {
    for_each_visible_run(target, sprite, at, [](Color* to, const Color* from, int count, bool opaque) {
        if (opaque) {
            copy_run(to, from, count);
        } else {
            blend_run(to, from, count);
        }
    });
}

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
