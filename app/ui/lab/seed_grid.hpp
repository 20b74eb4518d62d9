#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>

#include "model/lab/thumbnails.hpp"
#include "ui/lab/lab.hpp"
#include "ui/lab/plot.hpp"
#include "ui/widgets/picture.hpp"

namespace tile2d::editor {

inline constexpr float small_thumbnail = 80;
inline constexpr float medium_thumbnail = 144;
inline constexpr float large_thumbnail = 260;

/// Small in a side panel, else medium.
inline float side_for_window() {
    return ImGui::GetContentRegionAvail().x < px(460) ? small_thumbnail : medium_thumbnail;
}

/// Rows of floor thumbnails across the current window; a click previews one. Only those in sight cost anything.
class SeedGrid {
public:
    explicit SeedGrid(Lab& lab);

    /// `side` is the most that a picture may measure, at 100% scale. Call one of them, once a frame.
    void draw(int count, const std::function<FloorAddress(int)>& address_at, float side);
    /// At the previewed depth.
    void draw(std::span<const Seed> seeds, float side);

    /// The width that so many thumbnails take side by side.
    float width_of(int columns, float side) const;

private:
    struct Texture {
        std::shared_ptr<const Thumbnail> uploaded;
        Picture picture;
        bool used = true;
    };

    Size grid_size() const;
    float zoom_for(float side) const;
    ImVec2 picture_size(float side) const;
    void draw_cell(FloorAddress address, ImVec2 size, ImVec2 picture_size);
    void draw_picture(FloorAddress address, const Thumbnails::Entry& entry, const plot::Box& box);
    void draw_cell_menu(FloorAddress address);
    void drop_unused();

    Lab& lab_;
    Thumbnails thumbnails_;
    std::map<FloorAddress, Texture> textures_;
    bool drawn_ = false;
    double stale_since_ = 0;
    bool all_current_ = true;
};

}  // namespace tile2d::editor
