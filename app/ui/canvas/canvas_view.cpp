#include "ui/canvas/canvas_view.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

#include "model/settings/settings.hpp"
#include "ui/style/style.hpp"

namespace tile2d::editor {
namespace {

constexpr double flash_seconds = 1.6;

/// The middle of the edge on `side`, in cells.
Vec2 edge_middle(Size size, Side side) {
    return {size.width * (1 + step(side).x) / 2.0, size.height * (1 + step(side).y) / 2.0};
}

}  // namespace

CanvasView::CanvasView(Editor& editor, Sheet& sheet, std::string panel)
    : editor_(editor), panel_(std::move(panel)), easel_(sheet) {}

void CanvasView::update() {
    easel_.refresh();
    if (!editor_.panel_visible(panel_) || !easel_.sheet().sketch()) {
        easel_.release();
        hovered_.reset();
    }
    if (path_ != easel_.sheet().path()) {
        path_ = easel_.sheet().path();
        revealed_.clear();
        resize_.reset();
        refit();
    }
    const Reveal& reveal = editor_.workspace().selection().reveal;
    if (std::exchange(reveal_serial_, reveal.serial) != reveal.serial && reveal.path == path_) {
        editor_.reveal_panel(panel_);
        revealed_ = reveal.cells;
        revealed_at_ = -1;
        const Sketch* sketch = easel_.sheet().sketch();
        if (sketch && !revealed_.empty() && spawn_at(sketch->drawing.spawns, revealed_.front())) {
            editor_.workspace().selection().spawn = revealed_.front();
        }
    }
    if (std::string remark = easel_.take_remark(); !remark.empty()) editor_.notify(Tone::warning, std::move(remark));
}

void CanvasView::take_input(View view) {
    corner_ = ImGui::GetCursorScreenPos();
    const ImVec2 space = ImGui::GetContentRegionAvail();
    const Size viewport{std::max(static_cast<int>(space.x), 1), std::max(static_cast<int>(space.y), 1)};
    ImGui::InvisibleButton(
        "##cells", ImVec2(viewport.width, viewport.height),
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    const bool hovered = ImGui::IsItemHovered();
    const bool carrying =
        ImGui::GetDragDropPayload() && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);

    keep_far_edge_still();
    place_camera(view, viewport);
    if (!resize_) {
        steer(hovered);
        handle_ = hovered && !easel_.drag() ? handle_under_pointer() : std::nullopt;
    }
    if (easel_.drag()) {
        continue_drag();
    } else if (hovered && !pan_button_) {
        begin_drag();
    }

    const bool pointing =
        (hovered || carrying || easel_.drag()) && !handle_ && !pan_button_ && ImGui::IsMousePosValid();
    hovered_ = pointing ? std::optional(camera_.cell_at(pointer())) : std::nullopt;
    if (pan_button_ || handle_) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (flash().strength > 0) editor_.redraw_in(std::chrono::milliseconds(30));
}

void CanvasView::place_camera(View view, Size viewport) {
    if (camera_.projection() != Projection(view)) {
        camera_ = Camera(view, viewport);
        refit();
    }
    if (camera_.viewport() != viewport) camera_.resize(viewport);
    if (fitted_ && !easel_.drag()) fit();
    if (revealed_at_ >= 0) return;
    revealed_at_ = ImGui::GetTime();
    if (revealed_.empty()) return;
    const Vec2 place = centre_of(revealed_.front());
    if (!Rect{0, 0, viewport.width, viewport.height}.contains(camera_.to_screen(place))) {
        camera_.centre_on(place);
        fitted_ = false;
    }
}

void CanvasView::fit() {
    const Rect cells = easel_.sheet().sketch()->drawing.bounds();
    camera_.fit(cells, static_cast<int>(px(6)));
    // Handles beside slanted edges need no margin of their own, and the room gains a zoom step by that.
    const int reach = static_cast<int>(px(11));
    const Rect inner{reach, reach, camera_.viewport().width - 2 * reach, camera_.viewport().height - 2 * reach};
    const bool handles_show = std::ranges::all_of(all_sides, [&](Side side) {
        const ImVec2 handle = handle_position(side);
        return inner.contains(cell_of({handle.x - corner_.x, handle.y - corner_.y}));
    });
    if (!handles_show) camera_.fit(cells, static_cast<int>(px(30)));
    // A drawing of a few cells would otherwise fill the panel with them.
    if (cell_height() <= px(64)) return;
    while (cell_height() > px(64)) camera_.zoom_by(-1, {});
    camera_.centre_on({cells.width / 2.0, cells.height / 2.0});
}

void CanvasView::steer(bool hovered) {
    const ImGuiIO& io = ImGui::GetIO();
    if (pan_button_) {
        pan({static_cast<int>(io.MouseDelta.x), static_cast<int>(io.MouseDelta.y)});
        if (!ImGui::IsMouseDown(*pan_button_)) pan_button_.reset();
    }
    if (!hovered) return;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Middle)) pan_button_ = ImGuiMouseButton_Middle;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && editor_.key_held(Key::space))
        pan_button_ = ImGuiMouseButton_Left;
    // A touchpad sends fractions of a step.
    wheel_ += io.MouseWheel;
    if (const int steps = static_cast<int>(wheel_); steps != 0) {
        wheel_ -= static_cast<float>(steps);
        camera_.zoom_by(steps, pointer());
        fitted_ = false;
    }
}

void CanvasView::begin_drag() {
    const bool erase = ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    if (!erase && !ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
    drag_button_ = erase ? ImGuiMouseButton_Right : ImGuiMouseButton_Left;
    if (handle_ && !erase) {
        const int length = extent(easel_.sheet().sketch()->drawing.size(), *handle_);
        resize_ = Resize{*handle_, camera_, camera_.to_position(pointer()), length};
        easel_.grab_edge(*handle_);
    } else {
        const ImGuiIO& io = ImGui::GetIO();
        easel_.press({.cell = camera_.cell_at(pointer()), .erase = erase, .pick = io.KeyAlt, .duplicate = io.KeyCtrl});
    }
}

void CanvasView::continue_drag() {
    if (ImGui::IsMousePosValid()) {
        easel_.move_to(resize_ ? cell_of(resize_->camera.to_position(pointer()) - resize_->pointer + Vec2{0.5, 0.5})
                               : camera_.cell_at(pointer()));
    }
    if (!ImGui::IsMouseDown(drag_button_)) easel_.release();
    keep_far_edge_still();
}

void CanvasView::keep_far_edge_still() {
    if (!resize_ || !easel_.sheet().sketch()) return;
    const Point outward = step(resize_->side);
    const double grown = extent(easel_.sheet().sketch()->drawing.size(), resize_->side) - resize_->length;
    const Vec2 first_cell{std::min(outward.x, 0) * grown, std::min(outward.y, 0) * grown};
    camera_ = resize_->camera;
    camera_.pan(camera_.to_screen(first_cell) - camera_.to_screen({}));
    if (!easel_.drag()) resize_.reset();
}

Point CanvasView::pointer() const {
    const ImVec2 mouse = ImGui::GetMousePos();
    return cell_of({mouse.x - corner_.x, mouse.y - corner_.y});
}

ImVec2 CanvasView::to_screen(Vec2 position) const {
    const Point pixel = camera_.to_screen(position);
    return {corner_.x + static_cast<float>(pixel.x), corner_.y + static_cast<float>(pixel.y)};
}

float CanvasView::cell_height() const {
    return static_cast<float>(camera_.projection().tile_size().height * camera_.zoom());
}

std::optional<Point> CanvasView::hovered_inside() const {
    const Sketch* sketch = easel_.sheet().sketch();
    return sketch && hovered_ && sketch->drawing.bounds().contains(*hovered_) ? hovered_ : std::nullopt;
}

ImVec2 CanvasView::handle_position(Side side) const {
    const Projection& projection = camera_.projection();
    const ImVec2 middle = to_screen(edge_middle(easel_.sheet().sketch()->drawing.size(), side));
    const Vec2 away = normalized(projection.to_pixels({1.0 * step(side).x, 1.0 * step(side).y})) * px(19);
    // The far walls stand up into the place where their handles would be.
    const double rise = away.y < 0 ? projection.rise(projection.low_wall_height()) * camera_.zoom() : 0;
    return {std::round(middle.x + static_cast<float>(away.x)),
            std::round(middle.y + static_cast<float>(away.y - rise))};
}

std::optional<Side> CanvasView::handle_under_pointer() const {
    if (easel_.sheet().sketch()->drawing.bounds().contains(camera_.cell_at(pointer()))) return std::nullopt;
    const ImVec2 mouse = ImGui::GetMousePos();
    for (const Side side : all_sides) {
        const ImVec2 handle = handle_position(side);
        if (std::hypot(mouse.x - handle.x, mouse.y - handle.y) <= px(13)) return side;
    }
    return std::nullopt;
}

CanvasView::Flash CanvasView::flash() const {
    const double left = 1 - (ImGui::GetTime() - revealed_at_) / flash_seconds;
    return revealed_.empty() || left <= 0 ? Flash{} : Flash{revealed_, static_cast<float>(left)};
}

void CanvasView::pan(Point pixels) {
    if (resize_ || pixels == Point{}) return;
    camera_.pan(pixels);
    fitted_ = false;
}

void CanvasView::zoom(int steps) {
    if (resize_) return;
    camera_.zoom_by(steps, hovered_ ? pointer() : Point{camera_.viewport().width / 2, camera_.viewport().height / 2});
    fitted_ = false;
}

bool CanvasView::shows_grid() const { return editor_.settings().get(panel_ + ".grid", "on") == "on"; }

void CanvasView::toggle_grid() { editor_.settings().set(panel_ + ".grid", shows_grid() ? "off" : "on"); }

}  // namespace tile2d::editor
