#pragma once

#include <imgui.h>

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <tile2d/render/framebuffer.hpp>

#include "model/settings/user_folders.hpp"
#include "ui/widgets/owners.hpp"

namespace tile2d::editor {

/// What the editor needs from the system: a real window, or a stand-in that lets tests run it with none.
class Host : public Textures {
public:
    virtual UserFolders folders() const = 0;
    /// When not empty, the editor offers no file outside this folder and starts no program.
    virtual std::filesystem::path confinement() const = 0;

    /// In pixels.
    virtual Size size() const = 0;
    virtual float monitor_scale() const = 0;
    /// From any fixed moment.
    virtual std::chrono::milliseconds now() const = 0;
    /// Ends a wait for input. Any thread may call it.
    virtual void wake() = 0;

    virtual void set_title(const std::string& title) = 0;
    virtual std::string clipboard() = 0;
    virtual void set_clipboard(const std::string& text) = 0;

    // The life of the ImGui context, as a renderer sees it.
    virtual void start_rendering() = 0;
    virtual void begin_frame(bool fonts_changed) = 0;
    virtual void show(ImDrawData& frame) = 0;
    virtual void stop_rendering() = 0;
};

}  // namespace tile2d::editor
