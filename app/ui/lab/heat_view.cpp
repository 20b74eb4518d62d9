#include "ui/lab/heat_view.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <tile2d/render/pictures.hpp>
#include <tile2d/render/shading.hpp>
#include <utility>

#include "model/lab/figures.hpp"
#include "model/lab/floor_zoom.hpp"
#include "ui/lab/floor_view.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

/// The ramp rises evenly in lightness, so it reads without telling hues apart. The rarest place still shows.
Color heat_color(double share_of_hottest) {
    constexpr std::array<Color, 6> ramp{
        {picture_background, {62, 30, 112}, {150, 44, 122}, {226, 82, 78}, {250, 164, 48}, {255, 246, 176}}};
    const double place = (share_of_hottest > 0 ? 0.1 + 0.9 * share_of_hottest : 0) * (ramp.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), ramp.size() - 2);
    return mixed(ramp[below], ramp[below + 1], static_cast<int>((place - static_cast<double>(below)) * 255));
}

std::string per_hundred_floors(std::uint64_t count, const Statistics& statistics) {
    return mean_text(100 * share(count, statistics.floors));
}

}  // namespace

void HeatView::repaint(const Grid<std::uint64_t>& counts, int scale) {
    hottest_ = *std::max_element(counts.cells().begin(), counts.cells().end());
    Framebuffer cells(counts.size());
    for_each_cell(counts.bounds(), [&](Point cell) { cells[cell] = heat_color(share(counts[cell], hottest_)); });
    Framebuffer pixels({counts.width() * scale, counts.height() * scale});
    copy_scaled(pixels, cells, {}, scale);
    picture_.upload(pixels);
}

void HeatView::draw_scale(const plot::Box& box, const Statistics& statistics) const {
    const FontScope font(Font::small);
    const float middle = box.centre().y;
    const float left = plot::label({box.left, middle}, "0", widgets::item_color(Tone::muted)).right + px(6);
    constexpr int steps = 32;
    for (int step = 0; step < steps; ++step) {
        const float x = left + px(3) * static_cast<float>(step);
        plot::fill({x, middle - px(4), x + px(3), middle + px(4)},
                   ImGui::GetColorU32(color(heat_color(share(step, steps - 1)))));
    }
    plot::label({left + px(3) * steps + px(6), middle}, per_hundred_floors(hottest_, statistics) + " in 100 floors",
                widgets::item_color(Tone::muted));
}

bool HeatView::choose_room(const HeatMap& heat, const FloorContent& content, const std::string& room_path) {
    const int before = room_;
    const int rooms = static_cast<int>(heat.rooms.size());
    const auto seen = [&](int room) { return room < rooms && !heat.rooms[room].front().cells().empty(); };
    const bool follows = std::exchange(followed_path_, room_path) != room_path;
    for (int room = 0; room < rooms; ++room) {
        if (seen(room) && (!seen(room_) || (follows && content.room_paths()[room] == room_path))) room_ = room;
    }
    widgets::same_line_or_wrap(px(160));
    ImGui::SetNextItemWidth(px(160));
    if (seen(room_) && widgets::begin_combo("##heat_room", content.rooms()[room_].name)) {
        for (int room = 0; room < rooms; ++room) {
            if (seen(room) && widgets::selectable(content.rooms()[room].name, room == room_)) room_ = room;
        }
        ImGui::EndCombo();
    }
    return room_ != before;
}

void HeatView::draw(const std::shared_ptr<const Survey>& survey, const FloorContent* content,
                    const std::string& room_path) {
    const Statistics& statistics = survey->statistics;
    const bool by_room = !statistics.heat.rooms.empty();
    if (by_room && (!content || content->rooms().size() != statistics.heat.rooms.size())) return;
    bool switched = widgets::segmented("layer", layer_, {"Monsters", "Props", "Loot"});
    if (by_room) switched |= choose_room(statistics.heat, *content, room_path);
    widgets::same_line_or_wrap(px(220));
    const plot::Box scale_box = plot::item("scale", {ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});

    const Grid<std::uint64_t>& counts = by_room ? statistics.heat.rooms[room_][layer_] : statistics.heat.counts[layer_];
    if (counts.cells().empty()) return;
    const plot::Box area = plot::item("heat", ImGui::GetContentRegionAvail());
    landmark("heat map");
    const float zoom = fitting_zoom(counts.size(), {static_cast<int>(area.width()), static_cast<int>(area.height())});
    const int scale = static_cast<int>(std::ceil(zoom));
    if (switched || painted_ != survey || picture_.size().width != counts.width() * scale) repaint(counts, scale);
    painted_ = survey;

    const FloorPlacement placement{{std::round(area.centre().x - zoom * static_cast<float>(counts.width()) / 2),
                                    std::round(area.centre().y - zoom * static_cast<float>(counts.height()) / 2)},
                                   zoom};
    const plot::Box box = placement.box(counts.bounds());
    plot::fill(area, color(picture_background), px(6));
    picture_.draw(box.min(), box.max(), ImGui::GetColorU32(IM_COL32_WHITE));
    draw_scale(scale_box, statistics);

    if (!ImGui::IsItemHovered()) return;
    const Point cell = placement.cell_at(ImGui::GetMousePos());
    const Point tile = cell * (by_room ? 1 : statistics.heat.cell_size);
    if (counts.contains(cell)) {
        widgets::tooltip(
            fmt::format("{} in 100 floors at {},{}", per_hundred_floors(counts[cell], statistics), tile.x, tile.y));
    }
}

}  // namespace tile2d::editor
