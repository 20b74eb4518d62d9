#pragma once

#include <set>
#include <utility>

#include "ui/imgui_compat.hpp"
#include "ui/shell/host.hpp"

namespace tile2d::editor {

/// A host with no window and a clock that only frames move. Choosers reach `scratch/home` and nothing else.
class BlindHost final : public Host {
public:
    explicit BlindHost(std::filesystem::path scratch) : scratch_(std::move(scratch)) {}

    void resize(Size size) { size_ = size; }
    void pass_time(std::chrono::milliseconds time) { now_ += time; }
    std::size_t texture_count() const { return textures_.size(); }

    UserFolders folders() const override { return {confinement(), scratch_ / "config", scratch_ / "state"}; }
    std::filesystem::path confinement() const override { return scratch_ / "home"; }
    Size size() const override { return size_; }
    float monitor_scale() const override { return 1; }
    std::chrono::milliseconds now() const override { return now_; }
    void wake() override {}

    void set_title(const std::string& /*title*/) override {}
    std::string clipboard() override { return clipboard_; }
    void set_clipboard(const std::string& text) override { clipboard_ = text; }

    std::uint32_t upload_texture(std::uint32_t texture, const Framebuffer& /*pixels*/) override {
        return *textures_.insert(texture != 0 ? texture : ++last_texture_).first;
    }
    void release_texture(std::uint32_t texture) override { textures_.erase(texture); }

    void start_rendering() override { compat::render_nowhere(); }
    void begin_frame(bool /*fonts_changed*/) override { pass_time(std::chrono::milliseconds(16)); }
    void show(ImDrawData& /*frame*/) override {}
    void stop_rendering() override {}

private:
    std::filesystem::path scratch_;
    Size size_{1280, 720};
    std::chrono::milliseconds now_{};
    std::string clipboard_;
    std::set<std::uint32_t> textures_;
    std::uint32_t last_texture_ = 0;
};

}  // namespace tile2d::editor
