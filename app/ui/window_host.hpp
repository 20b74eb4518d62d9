#pragma once

#include <map>
#include <memory>
#include <tile2d/window/texture.hpp>
#include <tile2d/window/window.hpp>
#include <vector>

#include "ui/shell/host.hpp"

namespace tile2d::editor {

/// A real window, drawn with OpenGL.
class WindowHost final : public Host {
public:
    /// Throws WindowError.
    WindowHost();

    Window& window() { return window_; }
    /// Makes sure that the next frame is shown, even if it is the same as the last.
    void forget_shown_frame() { shown_.clear(); }

    UserFolders folders() const override { return find_user_folders(); }
    std::filesystem::path confinement() const override { return {}; }
    Size size() const override { return window_.size(); }
    float monitor_scale() const override { return window_.content_scale(); }
    std::chrono::milliseconds now() const override;
    void wake() override { window_.wake(); }

    void set_title(const std::string& title) override { window_.set_title(title); }
    std::string clipboard() override { return window_.clipboard(); }
    void set_clipboard(const std::string& text) override { window_.set_clipboard(text); }

    std::uint32_t upload_texture(std::uint32_t texture, const Framebuffer& pixels) override;
    void release_texture(std::uint32_t texture) override { released_.push_back(texture); }

    void start_rendering() override;
    void begin_frame(bool fonts_changed) override;
    void show(ImDrawData& frame) override;
    void stop_rendering() override;

private:
    Window window_;
    std::map<std::uint32_t, std::unique_ptr<Texture>> textures_;
    std::vector<std::uint32_t> released_;
    /// What the frame on the screen was drawn from.
    std::string shown_;
};

}  // namespace tile2d::editor
