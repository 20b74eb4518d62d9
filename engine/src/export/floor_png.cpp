#include <tile2d/export/floor_png.hpp>
#include <tile2d/render/pictures.hpp>
#include <tile2d/render/png.hpp>

namespace tile2d {

std::string floor_png(const Floor& floor, std::span<const Theme> themes) {
    return write_png(floor_picture(floor, themes, picture_scale(floor.size, 16)));
}

}  // namespace tile2d
