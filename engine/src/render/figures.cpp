#include "render/figures.hpp"

#include <algorithm>
#include <tile2d/render/shapes.hpp>

#include "render/pixel_math.hpp"

namespace tile2d {
namespace {

int figure_width(const Figure& figure, const Projection& projection) {
    return projection.ellipse(std::clamp(figure.radius, 0.15, 4.0)).width;
}

}  // namespace

Sprite stand_in_for(const Figure& figure, const Projection& projection) {
    const int size = figure_width(figure, projection);
    const Color color = with_alpha(figure.color, 255);
    const Rect body = grown({0, 0, size, size}, -1);
    Framebuffer image({size, size}, transparent);
    fill_ellipse(image, body, shaded(color, 68));
    fill_ellipse(image, {body.x, body.y, body.width * 7 / 8, body.height * 7 / 8}, color);
    fill_ellipse(image, {size / 4, size / 5, size / 3, size / 4}, shaded(color, 140));
    draw_ellipse(image, image.bounds(), shaded(color, 24));
    const int lift = projection.view() == View::isometric ? size / 3 : 0;
    return {image, {size / 2, size / 2 + lift + projection.foot_offset()}};
}

void draw_shadow(Framebuffer& target, const Figure& figure, const Projection& projection, Point at) {
    const int width = figure_width(figure, projection);
    const int middle = at.y + projection.foot_offset() * 5 / 8;
    fill_ellipse(target, {at.x - width / 2, middle - width / 4, width, width / 2},
                 with_alpha({6, 6, 16}, figure.style.opacity * 90 / 255));
}

Figure figure_of(const Entity& entity, const SpriteLibrary& sprites, Vec2 position, std::string_view animation,
                 std::int64_t milliseconds) {
    return {position, sprites.find(entity.sprite, animation, milliseconds), entity.color, entity.radius.to_double()};
}

void draw_figure(Framebuffer& target, const Figure& figure, const Projection& projection, Point at) {
    at.y -= figure.lift * figure.style.scale;
    if (figure.sprite != nullptr) return blit(target, *figure.sprite, at, figure.style);
    blit(target, stand_in_for(figure, projection), at, figure.style);
}

}  // namespace tile2d
