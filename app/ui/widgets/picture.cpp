#include "ui/widgets/picture.hpp"

#include <cmath>
#include <utility>

#include "ui/imgui_compat.hpp"

namespace tile2d::editor {

Picture::Picture(Picture&& other) noexcept
    : textures_(other.textures_), texture_(std::exchange(other.texture_, 0)), size_(std::exchange(other.size_, {})) {}

Picture& Picture::operator=(Picture&& other) noexcept {
    std::swap(textures_, other.textures_);
    std::swap(texture_, other.texture_);
    std::swap(size_, other.size_);
    return *this;
}

Picture::~Picture() {
    if (texture_ != 0) textures_->release_texture(texture_);
}

void Picture::upload(const Framebuffer& pixels) {
    size_ = pixels.size();
    if (!pixels.bounds().empty()) texture_ = textures_->upload_texture(texture_, pixels);
}

void Picture::show() const {
    draw(ImGui::GetCursorScreenPos());
    ImGui::Dummy({static_cast<float>(size_.width), static_cast<float>(size_.height)});
}

void Picture::draw(ImVec2 corner) const {
    const ImVec2 min{std::floor(corner.x), std::floor(corner.y)};
    draw(min, {min.x + static_cast<float>(size_.width), min.y + static_cast<float>(size_.height)});
}

void Picture::draw(ImVec2 min, ImVec2 max, ImU32 tint) const {
    if (size_.width <= 0 || size_.height <= 0) return;
    ImGui::GetWindowDrawList()->AddImage(compat::texture_id(texture_), min, max, {0, 0}, {1, 1}, tint);
}

void Picture::draw_part(Rect part, ImVec2 min, ImVec2 max) const {
    if (size_.width <= 0 || size_.height <= 0) return;
    const auto uv = [this](int x, int y) {
        return ImVec2(static_cast<float>(x) / static_cast<float>(size_.width),
                      static_cast<float>(y) / static_cast<float>(size_.height));
    };
    ImGui::GetWindowDrawList()->AddImage(compat::texture_id(texture_), min, max, uv(part.x, part.y),
                                         uv(part.right(), part.bottom()));
}

}  // namespace tile2d::editor
