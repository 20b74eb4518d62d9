#pragma once

#include <string>
#include <string_view>
#include <tile2d/core/diagnostic.hpp>
#include <tile2d/render/framebuffer.hpp>

namespace tile2d {

bool is_aseprite(std::string_view bytes);
/// The visible layers of the first frame of an `.aseprite` file, which is what LDtk shows of one.
Result<Framebuffer> read_aseprite(const std::string& path, std::string_view bytes);

}  // namespace tile2d
