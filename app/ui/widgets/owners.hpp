#pragma once

#include <cstdint>
#include <string_view>
#include <tile2d/render/framebuffer.hpp>

// What widgets need from the program around them.
namespace tile2d::editor {

struct Command;

class Textures {
public:
    virtual ~Textures() = default;

    /// Makes a texture if `texture` is 0, and returns the one that it filled.
    virtual std::uint32_t upload_texture(std::uint32_t texture, const Framebuffer& pixels) = 0;
    /// Takes effect once the frame being drawn is shown.
    virtual void release_texture(std::uint32_t texture) = 0;
};

class CommandRunner {
public:
    virtual ~CommandRunner() = default;

    /// Runs the command after this frame's panels are drawn, if it is enabled then.
    virtual void run(std::string_view command) = 0;
    /// Null when there is none.
    virtual const Command* find_command(std::string_view id) const = 0;
};

}  // namespace tile2d::editor
