#include "ui/world/world_overlay.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ui/widgets/drawing.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

float world_label_height() { return ImGui::GetTextLineHeight() + px(6); }

/// Text on a dark plate. `pivot` says which point of the plate is at `at`: 0,0 its top left, 1,1 its bottom right.
void draw_world_label(ImVec2 at, ImVec2 pivot, std::string_view text, Tone tone, std::string_view mark = {}) {
    const ImVec2 size{widgets::text_width(text) + px(14), world_label_height()};
    const ImVec2 min{at.x - pivot.x * size.x, at.y - pivot.y * size.y};
    const ImVec2 max{min.x + size.x, min.y + size.y};
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, color(Tone::chrome, 0.86F), px(4));
    widgets::draw_centered_text(min, max, text, color(tone));
    if (!mark.empty()) landmark(mark, min, max, text);
}

}  // namespace

ImVec2 WorldOverlay::place(Point cell) const {
    // What is far outside the view is held near it, where a float still counts pixels.
    const auto near_view = [](double pixels) { return static_cast<float>(std::clamp(pixels, -1e6, 1e6)); };
    const Vec2 spot = camera_.screen_of(cell);
    return {corner_.x + near_view(spot.x), corner_.y + near_view(spot.y)};
}

ImVec2 WorldOverlay::far_corner() const {
    return {corner_.x + static_cast<float>(camera_.view().width),
            corner_.y + static_cast<float>(camera_.view().height)};
}

void WorldOverlay::draw_layer_marks(const World& world, int selected) const {
    const FontScope font(Font::small);
    float free_from = corner_.y;
    for (int index = 0; index < std::ssize(world.layers); ++index) {
        const WorldLayer& layer = world.layers[index];
        const float y = place({0, layer.top + 1}).y;
        if (y < free_from || y > far_corner().y) continue;
        const Tone tone = index == selected ? Tone::accent : Tone::text;
        ImGui::GetWindowDrawList()->AddLine({corner_.x, y}, {corner_.x + px(28), y}, color(tone), px(1));
        draw_world_label({corner_.x + px(6), y + px(4)}, {0, 0},
                         fmt::format("{}  {}", widgets::ellipsized(layer.name, px(140)), layer.top), tone);
        free_from = y + world_label_height() + px(4);
    }
}

void WorldOverlay::outline(const Structure& structure, Tone tone) const {
    const ImVec2 min = top_left(structure.area);
    const ImVec2 max = bottom_right(structure.area);
    ImGui::GetWindowDrawList()->AddRect({min.x - px(2), min.y - px(2)}, {max.x + px(2), max.y + px(2)}, color(tone),
                                        px(2), 0, px(1.5F));
    const FontScope font(Font::small);
    draw_world_label({min.x - px(2), min.y - px(5)}, {0, 1}, structure.blueprint, tone, "world structure");
}

void WorldOverlay::draw_readout(Point cell, const WorldCell& found) const {
    if (camera_.zoom().pixels >= 4) {
        const Rect area{cell.x, cell.y, 1, 1};
        ImGui::GetWindowDrawList()->AddRect(top_left(area), bottom_right(area), IM_COL32(255, 255, 255, 200));
    }
    std::string text = fmt::format("{}, {}  ·  {}", cell.x, cell.y, found.tile);
    if (!found.entity.empty()) text += " with " + found.entity;
    if (found.structure) text += "  ·  " + found.structure->blueprint;
    text += "  ·  " + (found.layer_index ? found.layer : "sky");
    draw_world_label({corner_.x + px(8), far_corner().y - px(8)}, {0, 1}, text, Tone::text, "world hover");
}

void WorldOverlay::draw_position() const {
    const ImVec2 end = far_corner();
    const ImVec2 middle{(corner_.x + end.x) / 2, (corner_.y + end.y) / 2};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircle(middle, px(4), IM_COL32(0, 0, 0, 110), 0, px(3));
    list.AddCircle(middle, px(4), IM_COL32(255, 255, 255, 190), 0, px(1));
    const WorldZoom zoom = camera_.zoom();
    const std::string scale = zoom.cells == 1 ? fmt::format("{}", zoom.pixels) : fmt::format("1/{}", zoom.cells);
    const FontScope font(Font::small);
    draw_world_label({end.x - px(8), corner_.y + px(8)}, {1, 0},
                     fmt::format("{}, {}  ·  {} px a cell", camera_.centre().x, camera_.centre().y, scale), Tone::text,
                     "world position");
}

}  // namespace tile2d::editor
