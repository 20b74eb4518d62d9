#pragma once

#include <memory>

#include "ui/lab/lab.hpp"
#include "ui/lab/plot.hpp"
#include "ui/widgets/picture.hpp"

namespace tile2d::editor {

/// Where on the floor monsters, props or loot stand most often.
class HeatView {
public:
    explicit HeatView(Editor& editor) : picture_(editor) {}

    /// Fills the rest of the window.
    /// Where floors come from flows, it shows one room of `content`: at first that at `room_path`.
    void draw(const std::shared_ptr<const Survey>& survey, const FloorContent* content, const std::string& room_path);

private:
    /// Returns whether another was chosen.
    bool choose_room(const HeatMap& heat, const FloorContent& content, const std::string& room_path);
    void repaint(const Grid<std::uint64_t>& counts, int scale);
    void draw_scale(const plot::Box& box, const Statistics& statistics) const;

    /// An EntityClass.
    int layer_ = 0;
    int room_ = 0;
    std::string followed_path_;
    Picture picture_;
    std::shared_ptr<const Survey> painted_;
    std::uint64_t hottest_ = 0;
};

}  // namespace tile2d::editor
