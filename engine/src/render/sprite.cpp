#include <algorithm>
#include <tile2d/render/sprite.hpp>

#include "render/pixel_math.hpp"

namespace tile2d {
namespace {

Rect visible_part(const Framebuffer& image) {
    Point least{image.width(), image.height()};
    Point most{-1, -1};
    for_each_cell(image.bounds(), [&](Point at) {
        if (image[at].a == 0) return;
        least = {std::min(least.x, at.x), std::min(least.y, at.y)};
        most = {std::max(most.x, at.x), at.y};
    });
    return most.x < 0 ? Rect{} : Rect{least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

}  // namespace

Sprite::Sprite(const Framebuffer& image, Point pivot) {
    const Rect part = visible_part(image);
    if (part.empty()) return;
    bounds_ = moved(part, Point{} - pivot);
    for_each_cell({0, 0, part.width, part.height}, [&](Point at) {
        const Color color = image[part.origin() + at];
        if (color.a == 0) return;
        const Run run{static_cast<std::uint16_t>(at.x), static_cast<std::uint16_t>(at.y), 1, color.a == 255};
        Run* const last = runs_.empty() ? nullptr : &runs_.back();
        if (last != nullptr && last->y == run.y && last->x + last->length == run.x && last->opaque == run.opaque) {
            ++last->length;
        } else {
            runs_.push_back(run);
        }
        pixels_.push_back(color);
    });
}

Framebuffer to_image(const Sprite& sprite) {
    Framebuffer image(sprite.bounds().size(), transparent);
    blit(image, sprite, Point{} - sprite.bounds().origin());
    return image;
}

Sprite outline_of(const Sprite& sprite, Color color) {
    const Rect bounds = grown(sprite.bounds(), 1);
    const Point pivot = Point{} - bounds.origin();
    Framebuffer body(bounds.size(), transparent);
    blit(body, sprite, pivot);
    Framebuffer outline(bounds.size(), transparent);
    for_each_cell(body.bounds(), [&](Point at) {
        const auto touches = [&](Side side) { return body.value_or(at + step(side), transparent).a != 0; };
        if (body[at].a == 0 && std::ranges::any_of(all_sides, touches)) outline[at] = color;
    });
    return {outline, pivot};
}

}  // namespace tile2d
