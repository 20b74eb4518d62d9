#include "ui/canvas/canvas_view.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <iterator>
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

void CanvasView::take_input(Projection projection, std::vector<CanvasHandle> handles) {
    handles_ = std::move(handles);
    screen_.lay_out("##cells", ImGui::GetContentRegionAvail());
    const bool hovered = screen_.hovered();
    const bool carrying =
        ImGui::GetDragDropPayload() && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);

    keep_far_edge_still();
    place_camera(projection);
    screen_.steer({.left_pans = editor_.key_held(Key::space), .still = resize_.has_value()});
    if (easel_.drag()) {
        continue_drag();
    } else {
        const CanvasHandle* handle = hovered ? handle_under_pointer() : nullptr;
        handle_ = handle ? handle->name : std::string();
        edge_ = hovered && !handle ? edge_under_pointer() : std::nullopt;
        if (hovered && !screen_.panning()) begin_drag();
    }

    const bool pointing =
        (hovered || carrying || easel_.drag()) && !edge_ && !screen_.panning() && ImGui::IsMousePosValid();
    hovered_ = pointing ? std::optional(camera().cell_at(pointer())) : std::nullopt;
    if (screen_.panning() || edge_ || !handle_.empty()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (flash().strength > 0) editor_.redraw_in(std::chrono::milliseconds(30));
}

Camera CanvasView::camera_of(const PanZoom& pan_zoom) const {
    Camera camera(projection_, pan_zoom.viewport());
    camera.place(pan_zoom.zoom(), cell_of(pan_zoom.origin()));
    return camera;
}

void CanvasView::place_camera(Projection projection) {
    if (std::exchange(projection_, projection) != projection) refit();
    if (pan_zoom_.fitted() && !easel_.drag()) fit();
    if (revealed_at_ >= 0) return;
    revealed_at_ = ImGui::GetTime();
    if (revealed_.empty()) return;
    const Vec2 place = centre_of(revealed_.front());
    const Size viewport = pan_zoom_.viewport();
    if (!Rect{0, 0, viewport.width, viewport.height}.contains(camera().to_screen(place))) {
        pan_zoom_.centre_on(projection_.to_pixels(place));
    }
}

void CanvasView::fit() {
    Bounds art = bounds_of(projection_.bounds(easel_.sheet().sketch()->drawing.bounds()));
    art.min.y -= projection_.rise(projection_.wall_height());
    // A drawing of a few cells would otherwise fill the panel with them.
    const auto roomy = [&](double zoom) { return zoom * projection_.tile_size().height <= px(64); };
    const double most = *std::prev(std::ranges::partition_point(Camera::zooms().subspan(1), roomy));
    const auto fit_within = [&](float margin) {
        pan_zoom_.fit(art.centre(), std::min(pan_zoom_.zoom_to_fit(art.size(), margin), most));
    };
    fit_within(px(6));
    // Handles beside slanted edges need no margin of their own, and the room gains a zoom step by that.
    const int reach = static_cast<int>(px(11));
    const Rect inner{reach, reach, pan_zoom_.viewport().width - 2 * reach, pan_zoom_.viewport().height - 2 * reach};
    const bool handles_show = std::ranges::all_of(all_sides, [&](Side side) {
        const ImVec2 handle = edge_position(side);
        return inner.contains(cell_of({handle.x - corner().x, handle.y - corner().y}));
    });
    if (!handles_show) fit_within(px(30));
}

void CanvasView::begin_drag() {
    const bool erase = ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    if (!erase && !ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
    drag_button_ = erase ? ImGuiMouseButton_Right : ImGuiMouseButton_Left;
    const CanvasHandle* handle = handle_under_pointer();
    if (handle && !erase) {
        easel_.grab(handle->grab(*easel_.sheet().sketch()), camera().cell_at(pointer()));
    } else if (edge_ && !erase) {
        const int length = extent(easel_.sheet().sketch()->drawing.size(), *edge_);
        resize_ = Resize{*edge_, pan_zoom_, camera().to_position(pointer()), length};
        easel_.grab_edge(*edge_);
    } else {
        const ImGuiIO& io = ImGui::GetIO();
        easel_.press({.cell = camera().cell_at(pointer()), .erase = erase, .pick = io.KeyAlt, .duplicate = io.KeyCtrl});
    }
}

void CanvasView::continue_drag() {
    if (ImGui::IsMousePosValid()) {
        easel_.move_to(
            resize_ ? cell_of(camera_of(resize_->camera).to_position(pointer()) - resize_->pointer + Vec2{0.5, 0.5})
                    : camera().cell_at(pointer()));
    }
    if (!ImGui::IsMouseDown(drag_button_)) easel_.release();
    keep_far_edge_still();
}

void CanvasView::keep_far_edge_still() {
    if (!resize_ || !easel_.sheet().sketch()) return;
    const Point outward = step(resize_->side);
    const double grown = extent(easel_.sheet().sketch()->drawing.size(), resize_->side) - resize_->length;
    const Vec2 first_cell{std::min(outward.x, 0) * grown, std::min(outward.y, 0) * grown};
    const bool fitted = resize_->camera.fitted();
    pan_zoom_ = resize_->camera;
    pan_zoom_.pan(projection_.to_pixels(first_cell) * pan_zoom_.zoom());
    if (fitted) refit();
    if (!easel_.drag()) resize_.reset();
}

Point CanvasView::pointer() const { return cell_of(screen_.pointer()); }

ImVec2 CanvasView::to_screen(Vec2 position) const {
    const Point pixel = camera().to_screen(position);
    return {corner().x + static_cast<float>(pixel.x), corner().y + static_cast<float>(pixel.y)};
}

float CanvasView::cell_height() const { return static_cast<float>(projection_.tile_size().height * pan_zoom_.zoom()); }

std::optional<Point> CanvasView::hovered_inside() const {
    const Sketch* sketch = easel_.sheet().sketch();
    return sketch && hovered_ && sketch->drawing.bounds().contains(*hovered_) ? hovered_ : std::nullopt;
}

ImVec2 CanvasView::edge_position(Side side) const {
    const ImVec2 middle = to_screen(edge_middle(easel_.sheet().sketch()->drawing.size(), side));
    const Vec2 away = normalized(projection_.to_pixels({1.0 * step(side).x, 1.0 * step(side).y})) * px(19);
    // The far walls stand up into the place where their handles would be.
    const double rise = away.y < 0 ? projection_.rise(projection_.low_wall_height()) * pan_zoom_.zoom() : 0;
    return {std::round(middle.x + static_cast<float>(away.x)),
            std::round(middle.y + static_cast<float>(away.y - rise))};
}

std::optional<Side> CanvasView::edge_under_pointer() const {
    if (easel_.sheet().sketch()->drawing.bounds().contains(camera().cell_at(pointer()))) return std::nullopt;
    const ImVec2 mouse = ImGui::GetMousePos();
    for (const Side side : all_sides) {
        const ImVec2 handle = edge_position(side);
        if (std::hypot(mouse.x - handle.x, mouse.y - handle.y) <= px(13)) return side;
    }
    return std::nullopt;
}

const CanvasHandle* CanvasView::handle_under_pointer() const {
    const ImVec2 mouse = ImGui::GetMousePos();
    const auto found = std::ranges::find_if(handles_, [&](const CanvasHandle& handle) {
        const ImVec2 centre = to_screen(handle.position);
        return std::hypot(mouse.x - centre.x, mouse.y - centre.y) <= px(9);
    });
    return found == handles_.end() ? nullptr : &*found;
}

CanvasView::Flash CanvasView::flash() const {
    const double left = 1 - (ImGui::GetTime() - revealed_at_) / flash_seconds;
    return revealed_.empty() || left <= 0 ? Flash{} : Flash{revealed_, static_cast<float>(left)};
}

void CanvasView::pan(Point pixels) {
    if (!resize_) pan_zoom_.pan({1.0 * pixels.x, 1.0 * pixels.y});
}

void CanvasView::zoom(int steps) {
    if (resize_) return;
    hovered_ ? pan_zoom_.zoom_by(steps, screen_.pointer()) : pan_zoom_.zoom_by(steps);
}

bool CanvasView::shows_grid() const { return editor_.settings().get(panel_ + ".grid", "on") == "on"; }

void CanvasView::toggle_grid() { editor_.settings().set(panel_ + ".grid", shows_grid() ? "off" : "on"); }

}  // namespace tile2d::editor
