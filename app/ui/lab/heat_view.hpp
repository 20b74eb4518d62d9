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
    void draw(const std::shared_ptr<const Survey>& survey);

private:
    void repaint(const Grid<std::uint64_t>& counts, int scale);
    void draw_scale(const plot::Box& box, const Statistics& statistics) const;

    /// An EntityClass.
    int layer_ = 0;
    Picture picture_;
    std::shared_ptr<const Survey> painted_;
    std::uint64_t hottest_ = 0;
};

}  // namespace tile2d::editor
