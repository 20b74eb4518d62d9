#include "side/delve_picture.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tile2d/floor/kind_map.hpp>
#include <tile2d/floor/places.hpp>
#include <tile2d/look/dress.hpp>
#include <tile2d/render/shapes.hpp>
#include <utility>

#include "sim/expedition.hpp"
#include "view/label.hpp"

namespace hollow::side {
namespace {

using tile2d::Color;

constexpr Color night{14, 11, 18};
constexpr Color explorer_color{240, 160, 60};
constexpr Color exit_color{120, 240, 160};

std::int64_t milliseconds_of(const Delve& delve) { return std::int64_t{delve.tick} * 1000 / ticks_per_second; }

void draw_readouts(tile2d::Framebuffer& frame, const Delve& delve) {
    const int room = room_at(delve.floor, delve.body.cell());
    draw_label(frame, {8, 8}, room < 0 ? "corridor" : delve.floor.room_of(delve.floor.rooms[room]).name, 2);
    draw_label(frame, {8, 24},
               fmt::format("SEED {}  DEPTH {}  MISHAPS {}", delve.floor.seed, delve.floor.depth, delve.mishaps), 1);
    draw_satchel(frame, delve.satchel);
    draw_label(frame, {8, frame.height() - 13},
               delve.at_exit() ? "W OR UP: GO DEEPER"
                               : "A D WALK   SPACE JUMP   W S CLIMB, DROP   TAB MAP   R AGAIN   ESC QUIT",
               1);
}

}  // namespace

DelvePicture::DelvePicture(const Delve& delve, tile2d::Art art, const tile2d::Looks& looks)
    : art_(std::move(art)),
      map_(tile_map(delve.floor)),
      kinds_(kind_map(delve.floor)),
      dressing_(dress(looks, delve.floor)),
      camera_(art_.projection, frame_size),
      eye_level_(delve.body.feet.y) {
    follow(delve.body);
}

void DelvePicture::follow(const Body& body) {
    eye_level_ += (body.feet.y - eye_level_) * 0.12;
    const Vec2 half_view = art_.projection.to_position({frame_size.width / 2.0, frame_size.height / 2.0});
    const auto inside = [](double wanted, double half, int side) {
        return side <= 2 * half ? side / 2.0 : std::clamp(wanted, half, side - half);
    };
    camera_.centre_on(
        {inside(body.feet.x, half_view.x, kinds_.width()), inside(eye_level_ - 1, half_view.y, kinds_.height())});
}

tile2d::Figure DelvePicture::explorer(const Delve& delve) const {
    const Body& body = delve.body;
    const char* animation = body.velocity.x != 0 ? "walk" : "idle";
    std::int64_t milliseconds = milliseconds_of(delve);
    if (!body.has_footing()) animation = "jump";
    if (body.gait == Gait::on_ladder) {
        animation = "climb";
        // By height, so that the hands stop when the body does.
        milliseconds = std::lround(body.feet.y * 250);
    }
    tile2d::Figure figure;
    figure.position = body.feet - art_.projection.to_position({0, static_cast<double>(art_.projection.foot_offset())});
    figure.sprite = art_.sprites.find("explorer", animation, milliseconds);
    figure.color = explorer_color;
    figure.radius = half_width;
    figure.style.mirrored = body.faces_left;
    return figure;
}

void DelvePicture::draw(tile2d::Framebuffer& frame, const Delve& delve, bool with_map) {
    const tile2d::Floor& floor = delve.floor;
    tile2d::Scene scene;
    scene.kinds = &kinds_;
    scene.dressing = &dressing_;
    scene.milliseconds = milliseconds_of(delve);
    scene.background = night;

    tile2d::Figure& exit = scene.figures.emplace_back();
    exit.position = tile2d::centre_of(floor.exit);
    exit.sprite = art_.sprites.find("exit", {}, scene.milliseconds);
    exit.color = exit_color;
    exit.flat = true;
    for (std::size_t index = 0; index < floor.entities.size(); ++index) {
        const tile2d::PlacedEntity& placed = floor.entities[index];
        const tile2d::Entity& entity = floor.entity_of(placed);
        if (delve.gone[index] || entity.entity_class == tile2d::EntityClass::marker) continue;
        tile2d::Figure& figure = scene.figures.emplace_back(
            figure_of(entity, art_.sprites, tile2d::centre_of(placed.cell), {}, scene.milliseconds));
        figure.style.mirrored =
            entity.entity_class == tile2d::EntityClass::monster && delve.body.feet.x < figure.position.x;
    }
    const bool blinks = delve.dazed_for / 4 % 2 == 1;
    if (!blinks) scene.figures.push_back(explorer(delve));

    renderer_.draw(frame, map_, scene, art_, camera_);
    if (with_map) draw_map(frame, delve);
    draw_readouts(frame, delve);
}

void DelvePicture::draw_map(tile2d::Framebuffer& frame, const Delve& delve) const {
    const tile2d::Size size = delve.floor.size;
    const int scale = std::clamp(std::min(frame.width() / size.width, (frame.height() - 48) / size.height), 1, 4);
    const Point corner{(frame.width() - size.width * scale) / 2, (frame.height() - size.height * scale) / 2};
    const auto square = [&](Point cell) {
        return Rect{corner.x + cell.x * scale, corner.y + cell.y * scale, scale, scale};
    };
    fill_rect(frame, frame.bounds(), with_alpha(night, 225));
    for_each_cell(kinds_.bounds(), [&](Point cell) {
        const Move move = delve.course.at(cell);
        if (move != Move::wall)
            fill_rect(frame, square(cell), move == Move::floor ? Color{70, 66, 88} : art_.kinds[kinds_[cell]].color);
    });
    for (std::size_t index = 0; index < delve.gone.size(); ++index) {
        const tile2d::PlacedEntity& placed = delve.floor.entities[index];
        if (placed.lock >= 0 && !delve.gone[index])
            fill_rect(frame, grown(square(placed.cell), 1), delve.floor.entity_of(placed).color);
    }
    fill_rect(frame, grown(square(delve.floor.exit), 1), exit_color);
    fill_rect(frame, grown(square(delve.body.cell()), 1), {255, 255, 255});
}

}  // namespace hollow::side
