#pragma once

#include <tile2d/render/framebuffer.hpp>
#include <tile2d/render/shading.hpp>

namespace tile2d::editor {

/// Blends `art` onto the opaque `picture`, corner on corner.
inline void lay_over(Framebuffer& picture, const Framebuffer& art) {
    for_each_cell(intersection(art.bounds(), picture.bounds()),
                  [&](Point at) { picture[at] = mixed(picture[at], with_alpha(art[at], 255), art[at].a); });
}

}  // namespace tile2d::editor
