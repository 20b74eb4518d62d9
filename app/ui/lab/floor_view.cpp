#include "ui/lab/floor_view.hpp"

#include <cmath>
#include <tile2d/content/flow.hpp>
#include <tile2d/floor/places.hpp>
#include <tile2d/render/pictures.hpp>

#include "model/workspace/workspace.hpp"
#include "ui/widgets/landmarks.hpp"

namespace tile2d::editor {

plot::Box FloorPlacement::box(Rect cells) const {
    const auto scaled = [&](int length) { return std::round(static_cast<float>(length) * zoom); };
    return {origin.x + scaled(cells.x), origin.y + scaled(cells.y), origin.x + scaled(cells.right()),
            origin.y + scaled(cells.bottom())};
}

Rect place_at(const Floor& floor, Point cell) {
    if (!floor.content.on_grid()) return room_at(floor, cell) < 0 ? Rect{} : floor.rooms[room_at(floor, cell)].area;
    const int side = floor.content.settings().slot_size;
    return {cell.x / side * side, cell.y / side * side, side, side};
}

std::string node_name(const Floor& floor, const PlacedRoom& placed) {
    return floor.flow < 0 ? "" : floor.content.flows()[floor.flow].nodes[placed.node].name;
}

Point FloorPlacement::cell_at(ImVec2 position) const {
    return {static_cast<int>(std::floor((position.x - origin.x) / zoom)),
            static_cast<int>(std::floor((position.y - origin.y) / zoom))};
}

Point slot_of(const Floor& floor, Point cell) {
    const int side = floor.content.settings().slot_size;
    return {cell.x / side, cell.y / side};
}

FloorView::FloorView(Lab& lab, bool movable)
    : lab_(lab), movable_(movable), study_(lab.editor.jobs()), picture_(lab.editor) {
    lab.watch(study_);
}

void FloorView::steer(Size cells) {
    const Bounds floor = bounds_of({0, 0, cells.width, cells.height});
    const double whole = fitting_zoom(cells, camera_.viewport());
    camera_.confine(floor);
    if (camera_.fitted()) camera_.fit(floor.centre(), whole);
    const double before = camera_.zoom();
    screen_.steer({.left_pans = true, .still = !movable_});
    if (camera_.zoom() < before && camera_.zoom() <= whole) camera_.fit(floor.centre(), whole);
}

void FloorView::ask(const Preview* saved) {
    const std::shared_ptr<const Floor>& floor = lab_.preview.floor();
    if (!floor) return;
    std::shared_ptr<const Floor> old = saved != nullptr ? saved->floor() : nullptr;
    const bool in_step = old && old->seed == floor->seed && old->depth == floor->depth;
    // Waiting for the saved floor keeps the marks of changed slots from blinking while seeds are scrubbed.
    if (!old || in_step || !question_) {
        const float zoom =
            camera_.fitted() ? fitting_zoom(floor->size, camera_.viewport()) : static_cast<float>(camera_.zoom());
        // On smaller tiles a mark is easier to tell than a sprite.
        constexpr float least_zoom_for_sprites = 12;
        const Workspace& workspace = lab_.editor.workspace();
        question_ = {floor,
                     in_step ? std::move(old) : nullptr,
                     lab_.preview.project()->manifest.value.themes,
                     picture_zoom(floor->size, zoom),
                     workspace.looks(),
                     zoom >= least_zoom_for_sprites ? workspace.sprites() : nullptr};
    }
    study_.ask(*question_);
}

FloorView::Shown FloorView::lay_out(ImVec2 size, const Preview* saved) {
    screen_.lay_out("floor", size);
    const ImVec2 min = screen_.corner();
    const ImVec2 max = screen_.far_corner();
    Shown shown{.portrait = study_.answer().get(), .area = {min.x, min.y, max.x, max.y}};
    if (shown.portrait != nullptr) {
        const Size cells = shown.portrait->floor->size;
        steer(cells);
        shown.placement = {screen_.to_screen({}), static_cast<float>(camera_.zoom())};
        if (screen_.hovered() && !screen_.dragged()) {
            const Point cell = shown.placement.cell_at(ImGui::GetMousePos());
            if (Rect{0, 0, cells.width, cells.height}.contains(cell)) shown.hovered = cell;
        }
        shown.clicked = shown.hovered && screen_.clicked();
        if (uploaded_ != study_.answer()) picture_.upload(shown.portrait->picture);
        uploaded_ = study_.answer();
    }
    ask(saved);
    return shown;
}

void FloorView::draw(const Shown& shown) const {
    plot::fill(shown.area, color(picture_background), movable_ ? 0 : px(4));
    if (shown.portrait == nullptr) return;
    const Size cells = shown.portrait->floor->size;
    const plot::Box box = shown.placement.box({0, 0, cells.width, cells.height});
    picture_.draw(box.min(), box.max(), ImGui::GetColorU32(IM_COL32_WHITE));
}

void FloorView::draw_last_floor() const {
    if (!uploaded_) return;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 space = ImGui::GetContentRegionAvail();
    const Size cells = uploaded_->floor->size;
    const float zoom = fitting_zoom(cells, {static_cast<int>(space.x), static_cast<int>(space.y)});
    const ImVec2 origin(std::floor(corner.x + (space.x - static_cast<float>(cells.width) * zoom) / 2),
                        std::floor(corner.y + (space.y - static_cast<float>(cells.height) * zoom) / 2));
    const plot::Box box = FloorPlacement{origin, zoom}.box({0, 0, cells.width, cells.height});
    picture_.draw(box.min(), box.max(), IM_COL32(255, 255, 255, 40));
    landmark("last floor", box.min(), box.max());
}

bool FloorView::current() const {
    const Preview& preview = lab_.preview;
    return preview.project() == lab_.editor.workspace().project() && preview.current() && uploaded_ &&
           uploaded_->floor == preview.floor();
}

}  // namespace tile2d::editor
