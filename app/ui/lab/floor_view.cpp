#include "ui/lab/floor_view.hpp"

#include <algorithm>
#include <cmath>
#include <tile2d/render/pictures.hpp>

#include "model/lab/floor_zoom.hpp"
#include "model/workspace/workspace.hpp"

namespace tile2d::editor {
namespace {

float zoom_to_fit(const plot::Box& area, Size cells) {
    return fitting_zoom(cells, {static_cast<int>(area.width()), static_cast<int>(area.height())});
}

}  // namespace

plot::Box FloorPlacement::box(Rect cells) const {
    const auto scaled = [&](int length) { return std::round(static_cast<float>(length) * zoom); };
    return {origin.x + scaled(cells.x), origin.y + scaled(cells.y), origin.x + scaled(cells.right()),
            origin.y + scaled(cells.bottom())};
}

plot::Box FloorPlacement::slot_box(const Floor& floor, Point slot) const {
    const int side = floor.content.settings().slot_size;
    return box({slot.x * side, slot.y * side, side, side});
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

FloorPlacement FloorView::place(const plot::Box& area, Size cells) const {
    const float zoom = zoom_.value_or(zoom_to_fit(area, cells));
    const ImVec2 size{static_cast<float>(cells.width), static_cast<float>(cells.height)};
    const ImVec2 centre = zoom_ ? ImVec2{std::clamp(centre_.x, 0.0F, size.x), std::clamp(centre_.y, 0.0F, size.y)}
                                : ImVec2{size.x / 2, size.y / 2};
    return {{std::round(area.centre().x - centre.x * zoom), std::round(area.centre().y - centre.y * zoom)}, zoom};
}

void FloorView::pan_and_zoom(const plot::Box& area, Size cells) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool dragging = ImGui::IsItemActive() && (ImGui::IsMouseDragging(ImGuiMouseButton_Left) ||
                                                    ImGui::IsMouseDragging(ImGuiMouseButton_Middle));
    const bool wheeled = ImGui::IsItemHovered() && io.MouseWheel != 0;
    if (!dragging && !wheeled) return;
    dragged_ = dragged_ || dragging;

    const FloorPlacement old = place(area, cells);
    const float zoom = wheeled ? stepped_zoom(old.zoom, io.MouseWheel > 0 ? 1 : -1) : old.zoom;
    if (wheeled && zoom <= zoom_to_fit(area, cells)) return fit();
    // The tile that was under the pointer stays under it.
    const ImVec2 from =
        dragging ? ImVec2{io.MousePos.x - io.MouseDelta.x, io.MousePos.y - io.MouseDelta.y} : io.MousePos;
    zoom_ = zoom;
    centre_ = {(from.x - old.origin.x) / old.zoom + (area.centre().x - io.MousePos.x) / zoom,
               (from.y - old.origin.y) / old.zoom + (area.centre().y - io.MousePos.y) / zoom};
}

void FloorView::ask(const plot::Box& area, const Preview* saved) {
    const std::shared_ptr<const Floor>& floor = lab_.preview.floor();
    if (!floor) return;
    std::shared_ptr<const Floor> old = saved != nullptr ? saved->floor() : nullptr;
    const bool in_step = old && old->seed == floor->seed && old->depth == floor->depth;
    // Waiting for the saved floor keeps the marks of changed slots from blinking while seeds are scrubbed.
    if (!old || in_step || !question_) {
        question_ = {floor, in_step ? std::move(old) : nullptr, lab_.preview.project()->manifest.value.themes,
                     picture_zoom(floor->size, place(area, floor->size).zoom)};
    }
    study_.ask(*question_);
}

FloorView::Shown FloorView::lay_out(ImVec2 size, const Preview* saved) {
    Shown shown{
        .portrait = study_.answer().get(),
        .area = plot::item("floor", size, ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle)};
    if (ImGui::IsItemActivated()) dragged_ = false;
    if (shown.portrait != nullptr) {
        const Size cells = shown.portrait->floor->size;
        if (movable_) pan_and_zoom(shown.area, cells);
        shown.placement = place(shown.area, cells);
        if (ImGui::IsItemHovered() && !(ImGui::IsItemActive() && dragged_)) {
            const Point cell = shown.placement.cell_at(ImGui::GetMousePos());
            if (Rect{0, 0, cells.width, cells.height}.contains(cell)) shown.hovered = cell;
        }
        shown.clicked =
            shown.hovered && ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) && !dragged_;
        if (uploaded_ != study_.answer()) picture_.upload(shown.portrait->picture);
        uploaded_ = study_.answer();
    }
    ask(shown.area, saved);
    return shown;
}

void FloorView::draw(const Shown& shown) const {
    plot::fill(shown.area, color(picture_background), movable_ ? 0 : px(4));
    if (shown.portrait == nullptr) return;
    const Size cells = shown.portrait->floor->size;
    const plot::Box box = shown.placement.box({0, 0, cells.width, cells.height});
    picture_.draw(box.min(), box.max(), ImGui::GetColorU32(IM_COL32_WHITE));
}

bool FloorView::current() const {
    const Preview& preview = lab_.preview;
    return preview.project() == lab_.editor.workspace().project() && preview.current() && uploaded_ &&
           uploaded_->floor == preview.floor();
}

}  // namespace tile2d::editor
