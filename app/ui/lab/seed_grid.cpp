#include "ui/lab/seed_grid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tile2d/render/pictures.hpp>
#include <utility>

#include "model/lab/figures.hpp"
#include "model/lab/floor_zoom.hpp"
#include "model/workspace/workspace.hpp"
#include "ui/lab/study_widgets.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

/// A picture with a margin, and never too narrow for its caption.
float seed_cell_width(ImVec2 picture_size) { return std::max(picture_size.x, px(48)) + px(8); }

}  // namespace

SeedGrid::SeedGrid(Lab& lab) : lab_(lab), thumbnails_(lab.editor.jobs()) {
    lab.editor.on_frame([this] {
        if (!std::exchange(drawn_, false)) drop_unused();
    });
}

Size SeedGrid::grid_size() const {
    return floor_size(floor_settings_at(lab_.editor.workspace().manifest().value, lab_.preview.depth()));
}

float SeedGrid::zoom_for(float side) const {
    const int pixels = static_cast<int>(px(side));
    const float zoom = fitting_zoom(grid_size(), {pixels, pixels});
    return zoom >= 1 ? std::floor(zoom) : zoom;
}

ImVec2 SeedGrid::picture_size(float side) const {
    if (lab_.preview.content() && !lab_.preview.content()->on_grid()) return px(side, side);
    const Size cells = grid_size();
    const auto scaled = [&](int length) { return std::ceil(static_cast<float>(length) * zoom_for(side)); };
    return {scaled(cells.width), scaled(cells.height)};
}

float SeedGrid::width_of(int columns, float side) const {
    return static_cast<float>(columns) * (seed_cell_width(picture_size(side)) + px(6)) - px(6);
}

void SeedGrid::draw(std::span<const Seed> seeds, float side) {
    const int depth = lab_.preview.depth();
    draw(
        static_cast<int>(seeds.size()),
        [&](int index) {
            return FloorAddress{seeds[index], depth};
        },
        side);
}

void SeedGrid::draw(int count, const std::function<FloorAddress(int)>& address_at, float side) {
    const std::shared_ptr<const Project> project = lab_.editor.workspace().project();
    thumbnails_.set_source(project, picture_zoom(grid_size(), zoom_for(side)), static_cast<int>(px(side)));

    const float gap = px(6);
    const float across = ImGui::GetContentRegionAvail().x + gap;
    const ImVec2 picture = picture_size(side);
    const int columns = std::max(1, static_cast<int>(across / (seed_cell_width(picture) + gap)));
    const FontScope font(Font::small);
    const ImVec2 cell{std::max(seed_cell_width(picture), std::floor(across / static_cast<float>(columns)) - gap),
                      picture.y + px(12) + ImGui::GetTextLineHeight()};

    const StaleFade fade(lab_.editor, std::exchange(all_current_, true), stale_since_);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    ImGuiListClipper clipper;
    clipper.Begin((count + columns - 1) / columns, cell.y + gap);
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart * columns; index < std::min(count, clipper.DisplayEnd * columns);
             ++index) {
            if (index % columns != 0) ImGui::SameLine();
            ImGui::PushID(index);
            draw_cell(address_at(index), cell, picture);
            ImGui::PopID();
        }
    }
    ImGui::PopStyleVar();
    drop_unused();
    drawn_ = true;
}

void SeedGrid::draw_cell(FloorAddress address, ImVec2 size, ImVec2 picture_size) {
    const plot::Box box = plot::item("floor", size);
    const Thumbnails::Entry entry = thumbnails_.want(address);
    const Bookmark* bookmark = lab_.bookmarks.find(address);
    const bool previewed = address == lab_.address();
    landmark(fmt::format("thumbnail {}", address.seed), entry.current ? "current" : "stale");

    plot::fill(box, widgets::item_color(previewed ? Tone::selection : Tone::raised), px(5));
    const plot::Box mat{box.left, box.top, box.right, box.top + picture_size.y + px(8)};
    ImGui::GetWindowDrawList()->AddRectFilled(mat.min(), mat.max(), color(picture_background), px(5),
                                              ImDrawFlags_RoundCornersTop);
    const float left = std::round(box.centre().x - picture_size.x / 2);
    draw_picture(address, entry, {left, box.top + px(4), left + picture_size.x, mat.bottom - px(4)});

    const std::string caption =
        bookmark != nullptr ? fmt::format("{} {}", icon::bookmark, bookmark->name) : std::to_string(address.seed);
    plot::label({box.centre().x, (mat.bottom + box.bottom) / 2}, widgets::ellipsized(caption, box.width() - px(6)),
                widgets::item_color(previewed || bookmark != nullptr ? Tone::text : Tone::muted), plot::Align::centre);
    if (previewed || ImGui::IsItemHovered()) {
        ImGui::GetWindowDrawList()->AddRect(box.min(), box.max(), widgets::item_color(Tone::accent), px(5), 0,
                                            px(previewed ? 2 : 1));
    }

    const FontScope font(Font::body);
    if (ImGui::IsItemClicked()) lab_.show(address);
    if (entry.current && ImGui::IsItemHovered()) {
        const Thumbnail& facts = *entry.thumbnail;
        widgets::tooltip(fmt::format("Seed {} at depth {}\n{} · danger {} · {} loot", address.seed, address.depth,
                                     counted(facts.monsters, "monster", "monsters"), to_string(facts.danger),
                                     facts.loot));
    }
    draw_cell_menu(address);
}

void SeedGrid::draw_picture(FloorAddress address, const Thumbnails::Entry& entry, const plot::Box& box) {
    if (!entry.thumbnail) return;
    all_current_ = all_current_ && entry.current;
    if (entry.thumbnail->picture.cells().empty()) {
        plot::label(box.centre(), "No floor", widgets::item_color(Tone::warning), plot::Align::centre);
        return;
    }
    Texture& texture = textures_.try_emplace(address, Texture{nullptr, Picture(lab_.editor)}).first->second;
    if (texture.uploaded != entry.thumbnail) texture.picture.upload(entry.thumbnail->picture);
    texture.uploaded = entry.thumbnail;
    texture.used = true;
    const ImVec2 size(static_cast<float>(texture.picture.size().width),
                      static_cast<float>(texture.picture.size().height));
    const float scale = std::min(box.width() / size.x, box.height() / size.y);
    const ImVec2 corner(std::round(box.centre().x - size.x * scale / 2),
                        std::round(box.centre().y - size.y * scale / 2));
    texture.picture.draw(corner, {corner.x + size.x * scale, corner.y + size.y * scale},
                         ImGui::GetColorU32(IM_COL32_WHITE));
}

void SeedGrid::draw_cell_menu(FloorAddress address) {
    if (!ImGui::BeginPopupContextItem("menu")) return;
    const bool marked = lab_.bookmarks.find(address) != nullptr;
    if (widgets::menu_item(icon::bookmark, marked ? "Edit Bookmark…" : "Bookmark…")) ask_to_bookmark(lab_, address);
    if (widgets::menu_item(icon::copy, "Copy Seed")) lab_.editor.set_clipboard(std::to_string(address.seed));
    ImGui::EndPopup();
}

void SeedGrid::drop_unused() {
    thumbnails_.update();
    std::erase_if(textures_, [](const auto& texture) { return !texture.second.used; });
    for (auto& [address, texture] : textures_) texture.used = false;
}

}  // namespace tile2d::editor
