#include "model/tools/sketch.hpp"

#include <algorithm>
#include <utility>

namespace tile2d::editor {
namespace {

Lifted lift(const Sketch& sketch) {
    if (sketch.lifted) return *sketch.lifted;
    return {cropped(sketch.drawing, sketch.area), erased(sketch.drawing, sketch.area)};
}

/// Inside when the piece fits. A larger one may slide, but always covers the drawing.
Point fitted_origin(Point origin, Size piece, Size drawing) {
    const auto fit = [](int at, int spare) { return std::clamp(at, std::min(spare, 0), std::max(spare, 0)); };
    return {fit(origin.x, drawing.width - piece.width), fit(origin.y, drawing.height - piece.height)};
}

}  // namespace

Rect selected_area(const Sketch& sketch) {
    if (!sketch.area.empty()) return intersection(sketch.area, sketch.drawing.bounds());
    if (sketch.spawn && spawn_at(sketch.drawing.spawns, *sketch.spawn)) return {sketch.spawn->x, sketch.spawn->y, 1, 1};
    return {};
}

std::vector<int> selected_spawns(const Sketch& sketch) {
    const Rect area = selected_area(sketch);
    std::vector<int> found;
    for (int index = 0; index < std::ssize(sketch.drawing.spawns); ++index) {
        if (area.contains(sketch.drawing.spawns[index].cell)) found.push_back(index);
    }
    return found;
}

Sketch with_piece(Drawing under, Drawing piece, Point origin) {
    const Size size = piece.size();
    origin = fitted_origin(origin, size, under.size());
    Drawing drawing = stamped(under, piece, origin);
    return {std::move(drawing),
            {origin.x, origin.y, size.width, size.height},
            std::make_shared<const Lifted>(Lifted{std::move(piece), std::move(under)})};
}

Sketch with_selection_moved(const Sketch& sketch, Point offset, bool keep_original) {
    const Point origin = fitted_origin(sketch.area.origin() + offset, sketch.area.size(), sketch.drawing.size());
    if (sketch.area.empty() || origin == sketch.area.origin()) return sketch;
    Lifted lifted = lift(sketch);
    if (keep_original) lifted.under = sketch.drawing;
    return with_piece(std::move(lifted.under), std::move(lifted.piece), origin);
}

Sketch with_selection_deleted(Sketch sketch) {
    if (!sketch.area.empty()) return {lift(sketch).under};
    std::vector<SpawnPoint>& points = sketch.drawing.spawns;
    if (const SpawnPoint* point = sketch.spawn ? spawn_at(points, *sketch.spawn, sketch.spawn_rank) : nullptr)
        points.erase(points.begin() + (point - points.data()));
    return {std::move(sketch.drawing)};
}

Sketch posed(const Sketch& sketch, Pose pose) {
    if (sketch.area.empty()) {
        Sketch whole{posed(sketch.drawing, pose)};
        if (sketch.spawn) whole.spawn = posed(*sketch.spawn, sketch.drawing.size(), pose);
        return whole;
    }
    Lifted lifted = lift(sketch);
    Drawing piece = posed(std::move(lifted.piece), pose);
    // About its middle. Division rounds towards zero, so turning back returns to the same place.
    const Point shift{(sketch.area.width - piece.size().width) / 2, (sketch.area.height - piece.size().height) / 2};
    return with_piece(std::move(lifted.under), std::move(piece), sketch.area.origin() + shift);
}

}  // namespace tile2d::editor
