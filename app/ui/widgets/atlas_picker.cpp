#include "ui/widgets/atlas_picker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {

void AtlasPicker::show(const Framebuffer& sheet, Size tile_size) {
    tile_size_ = {std::max(tile_size.width, 1), std::max(tile_size.height, 1)};
    grid_ = {sheet.width() / tile_size_.width, sheet.height() / tile_size_.height};
    if (!sheet.bounds().empty()) picture_.upload(sheet);
}

void AtlasPicker::draw_tile(int tile, ImVec2 corner, float side) const {
    if (tile < 0 || tile >= grid_.width * grid_.height) return;
    const float scale = side / static_cast<float>(std::max(tile_size_.width, tile_size_.height));
    picture_.draw_part({tile % grid_.width * tile_size_.width, tile / grid_.width * tile_size_.height, tile_size_.width,
                        tile_size_.height},
                       corner,
                       {corner.x + scale * static_cast<float>(tile_size_.width),
                        corner.y + scale * static_cast<float>(tile_size_.height)});
}

float AtlasPicker::zoom() {
    const float room = ImGui::GetWindowWidth() - ImGui::GetStyle().ScrollbarSize;
    const float most = std::max(std::floor(px(48) / static_cast<float>(tile_size_.width)), 1.0F);
    const float fitted = std::clamp(std::floor(room / static_cast<float>(picture_.size().width)), 1.0F, most);
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsWindowHovered() && io.KeyCtrl && io.MouseWheel != 0) {
        const float from = zoom_ > 0 ? zoom_ : fitted;
        zoom_ = io.MouseWheel > 0 ? std::min(from + std::min(from, 1.0F), 8.0F) : std::max({from - 1, from / 2, 0.25F});
        if (zoom_ > 1) zoom_ = std::ceil(zoom_);
    }
    return zoom_ > 0 ? zoom_ : fitted;
}

void AtlasPicker::mark_tiles(ImVec2 corner, ImVec2 tile) const {
    if (!landmarks_wanted()) return;
    for_each_cell({0, 0, std::min(grid_.width, 32), std::min(grid_.height, 32)}, [&](Point cell) {
        const ImVec2 min(corner.x + tile.x * static_cast<float>(cell.x),
                         corner.y + tile.y * static_cast<float>(cell.y));
        const ImVec2 max(min.x + tile.x, min.y + tile.y);
        if (ImGui::IsRectVisible(min, max)) landmark(fmt::format("atlas {}", cell.y * grid_.width + cell.x), min, max);
    });
}

bool AtlasPicker::draw(const char* id, Rect& block, ImVec2 size) {
    if (grid_.width <= 0 || grid_.height <= 0) return false;
    ImGui::BeginChild(id, size, false, ImGuiWindowFlags_HorizontalScrollbar);
    const float scale = zoom();
    const ImVec2 tile(static_cast<float>(tile_size_.width) * scale, static_cast<float>(tile_size_.height) * scale);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const auto at = [&](int x, int y) {
        return ImVec2(corner.x + tile.x * static_cast<float>(x), corner.y + tile.y * static_cast<float>(y));
    };
    const ImVec2 whole(static_cast<float>(picture_.size().width) * scale,
                       static_cast<float>(picture_.size().height) * scale);
    ImGui::InvisibleButton("##sheet", whole);
    const ImVec2 mouse = ImGui::IsMousePosValid() ? ImGui::GetMousePos() : corner;
    const Point pointed{std::clamp(static_cast<int>((mouse.x - corner.x) / tile.x), 0, grid_.width - 1),
                        std::clamp(static_cast<int>((mouse.y - corner.y) / tile.y), 0, grid_.height - 1)};
    if (ImGui::IsItemActivated()) {
        pressed_ = pointed;
        pressed_in_ = ImGui::GetID("##sheet");
    }
    const bool picking = pressed_ && pressed_in_ == ImGui::GetID("##sheet");
    const bool picked = picking && !ImGui::IsItemActive();
    const Rect shown = picking ? Rect{std::min(pressed_->x, pointed.x), std::min(pressed_->y, pointed.y),
                                      std::abs(pressed_->x - pointed.x) + 1, std::abs(pressed_->y - pointed.y) + 1}
                               : block;
    if (picked) {
        block = shown;
        pressed_.reset();
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, ImGui::GetItemRectMax(), color(Tone::sunken));
    picture_.draw(corner, ImGui::GetItemRectMax());
    if (ImGui::IsItemHovered() && !pressed_) {
        list.AddRect(at(pointed.x, pointed.y), at(pointed.x + 1, pointed.y + 1), IM_COL32(255, 255, 255, 200));
        widgets::tooltip(fmt::format("Tile {}", pointed.y * grid_.width + pointed.x));
    }
    if (!shown.empty()) {
        const ImVec2 min = at(shown.x, shown.y);
        const ImVec2 max = at(shown.right(), shown.bottom());
        list.AddRectFilled(min, max, color(Tone::accent, 0.2F));
        list.AddRect(min, max, color(Tone::accent), 0.0F, ImDrawFlags_None, px(2));
    }
    mark_tiles(corner, tile);
    ImGui::EndChild();
    return picked;
}

}  // namespace tile2d::editor
