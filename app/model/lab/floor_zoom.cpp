#include "model/lab/floor_zoom.hpp"

#include <algorithm>
#include <cmath>
#include <tile2d/render/pictures.hpp>

namespace tile2d::editor {
namespace {

constexpr int greatest_picture_side = 2048;
constexpr float least_whole_zoom = 2;

Color mean_color(const Framebuffer& picture, Rect area) {
    int red = 0;
    int green = 0;
    int blue = 0;
    for_each_cell(area, [&](Point pixel) {
        red += picture[pixel].r;
        green += picture[pixel].g;
        blue += picture[pixel].b;
    });
    const auto mean = [&](int sum) { return static_cast<std::uint8_t>(sum / (area.width * area.height)); };
    return {mean(red), mean(green), mean(blue)};
}

Framebuffer shrunk_picture(const Framebuffer& picture, int factor) {
    Framebuffer result({(picture.width() + factor - 1) / factor, (picture.height() + factor - 1) / factor});
    for_each_cell(result.bounds(), [&](Point pixel) {
        const Rect block{pixel.x * factor, pixel.y * factor, factor, factor};
        result[pixel] = mean_color(picture, intersection(block, picture.bounds()));
    });
    return result;
}

}  // namespace

float fitting_zoom(Size cells, Size pixels) {
    const float zoom =
        std::min({static_cast<float>(std::max(pixels.width, 1)) / static_cast<float>(cells.width),
                  static_cast<float>(std::max(pixels.height, 1)) / static_cast<float>(cells.height), greatest_zoom});
    return zoom >= least_whole_zoom ? std::floor(zoom) : zoom;
}

float picture_zoom(Size cells, float zoom) {
    if (zoom < 1) return 1 / std::floor(1 / zoom);
    const int most = std::max(1, greatest_picture_side / std::max(cells.width, cells.height));
    return std::min(std::ceil(zoom), static_cast<float>(most));
}

Framebuffer zoomed_picture(const Floor& floor, std::span<const Theme> themes, float zoom) {
    if (zoom >= 1) return floor_picture(floor, themes, static_cast<int>(zoom));
    return shrunk_picture(floor_picture(floor, themes, 1), static_cast<int>(std::lround(1 / zoom)));
}

Size floor_size(const FloorSettings& settings) {
    return {settings.slots.width * settings.slot_size, settings.slots.height * settings.slot_size};
}

}  // namespace tile2d::editor
