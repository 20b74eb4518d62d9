#include "ui/window_host.hpp"

#include <backends/imgui_impl_opengl3.h>

#include <utility>

#include "ui/imgui_compat.hpp"
#include "ui/shell/welcome.hpp"
#include "ui/style/style.hpp"

namespace tile2d::editor {
namespace {

Cursor cursor_for(ImGuiMouseCursor cursor) {
    switch (cursor) {
        case ImGuiMouseCursor_None:
            return Cursor::hidden;
        case ImGuiMouseCursor_TextInput:
            return Cursor::text;
        case ImGuiMouseCursor_Hand:
            return Cursor::hand;
        case ImGuiMouseCursor_ResizeEW:
            return Cursor::resize_horizontal;
        case ImGuiMouseCursor_ResizeNS:
            return Cursor::resize_vertical;
        case ImGuiMouseCursor_ResizeAll:
        case ImGuiMouseCursor_ResizeNESW:
        case ImGuiMouseCursor_ResizeNWSE:
            return Cursor::crosshair;
        default:
            return Cursor::arrow;
    }
}

template <class T>
void append_bytes(std::string& bytes, const ImVector<T>& values) {
    bytes.append(reinterpret_cast<const char*>(values.Data), values.size_in_bytes());
}

std::string bytes_of_frame(const ImDrawData& frame) {
    std::string bytes;
    for (const ImDrawList* list : compat::draw_lists(frame)) {
        append_bytes(bytes, list->CmdBuffer);
        append_bytes(bytes, list->VtxBuffer);
    }
    return bytes;
}

}  // namespace

WindowHost::WindowHost()
    : window_({.title = "tile2d", .size = {1600, 900}, .min_size = {800, 500}, .application = "tile2d"}) {
    const Framebuffer icon = load_editor_icon();
    if (!icon.bounds().empty()) window_.set_icon(icon);
}

std::chrono::milliseconds WindowHost::now() const {
    return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now().time_since_epoch());
}

std::uint32_t WindowHost::upload_texture(std::uint32_t texture, const Framebuffer& pixels) {
    if (texture == 0) {
        auto made = std::make_unique<Texture>();
        texture = made->id();
        textures_[texture] = std::move(made);
    }
    textures_.at(texture)->upload(pixels);
    forget_shown_frame();
    return texture;
}

void WindowHost::start_rendering() { ImGui_ImplOpenGL3_Init("#version 330 core"); }

void WindowHost::begin_frame(bool fonts_changed) {
    for (const std::uint32_t texture : std::exchange(released_, {})) textures_.erase(texture);
    ImGui_ImplOpenGL3_NewFrame();
    if (!fonts_changed) return;
    compat::upload_fonts();
    forget_shown_frame();
}

void WindowHost::show(ImDrawData& frame) {
    window_.set_cursor(cursor_for(ImGui::GetMouseCursor()));
    // Most frames after an event change nothing, and without a graphics card showing one costs far more than making it.
    std::string bytes = bytes_of_frame(frame);
    if (bytes == shown_) return;
    shown_ = std::move(bytes);
    window_.clear(pixel_color(Tone::chrome));
    ImGui_ImplOpenGL3_RenderDrawData(&frame);
    window_.swap();
}

void WindowHost::stop_rendering() { ImGui_ImplOpenGL3_Shutdown(); }

}  // namespace tile2d::editor
