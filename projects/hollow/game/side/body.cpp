#include "side/body.hpp"

#include <algorithm>
#include <cmath>

namespace hollow::side {
namespace {

constexpr double gravity = 0.015;
constexpr double rise_speed = 0.17;
/// Under one cell a tick, so that no wall is skipped.
constexpr double fall_speed = 0.36;
/// How much shorter than its cells a body is. It is more than one tick's rise, so a jump can stop level with any gap.
constexpr double headroom = 0.3;
/// How much higher and further than `moves` a body gets.
constexpr double spare_height = 0.15;
constexpr double spare_length = 0.25;
/// The engine does not count the first cell of a drop through a platform.
constexpr double spare_fall = 1.4;
constexpr int grace_ticks = 5;
/// An edge that lies on a cell's border is not in that cell.
constexpr double hair = 1e-6;

int whole(double length) { return static_cast<int>(std::floor(length)); }

Rect cells_under(Vec2 feet, double half, double height) {
    const Point first{whole(feet.x - half + hair), whole(feet.y - height + hair)};
    return {first.x, first.y, whole(feet.x + half - hair) - first.x + 1, whole(feet.y - hair) - first.y + 1};
}

template <class Test>
bool any_cell(Rect area, Test test) {
    bool found = false;
    for_each_cell(area, [&](Point cell) { found = found || test(cell); });
    return found;
}

double jump_height(const tile2d::Moves& moves) {
    int up = 0;
    for (const tile2d::Jump jump : moves.jumps) up = std::max(up, jump.up);
    return up + spare_height;
}

double jump_length(const tile2d::Moves& moves, double risen) {
    int across = 0;
    for (const tile2d::Jump jump : moves.jumps) {
        if (jump.up >= whole(risen)) across = std::max(across, jump.across);
    }
    return across + spare_length;
}

bool grips_ladder(const Body& body, const Course& course) {
    const Rect cells = cells_of(body, course.moves);
    return any_cell({cells.x, cells.bottom() - 1, cells.width, 1},
                    [&](Point cell) { return course.at(cell) == Move::ladder; });
}

void run(Body& body, const Course& course, int walk) {
    if (walk != 0) body.faces_left = walk < 0;
    double& speed = body.velocity.x;
    speed += std::clamp(walk * run_speed - speed, -run_acceleration, run_acceleration);
    const Rect before = cells_of(body, course.moves);
    const int way = speed < 0 ? -1 : 1;
    const int ahead = way < 0 ? before.x - 1 : before.right();
    body.feet.x += speed;
    body.travelled += std::abs(speed);
    if (cells_of(body, course.moves).contains(Point{ahead, before.y}) &&
        any_cell({ahead, before.y, 1, before.height}, [&](Point cell) {
            return course.bars(cell, {way, 0});
        })) {
        body.feet.x = way < 0 ? ahead + 1 + half_width : ahead - half_width;
        speed = 0;
    }
}

void take_off_if_wanted(Body& body, bool jump) {
    body.ticks_since_footing = body.has_footing() ? 0 : std::min(body.ticks_since_footing + 1, grace_ticks);
    body.jump_wanted_for = jump && !body.jump_held ? grace_ticks : std::max(body.jump_wanted_for - 1, 0);
    body.jump_held = jump;
    if (body.jump_wanted_for == 0 || body.ticks_since_footing == grace_ticks) return;
    body.gait = Gait::rising;
    body.take_off = body.feet.y;
    body.travelled = 0;
    body.jump_wanted_for = 0;
    body.ticks_since_footing = grace_ticks;
}

/// Chooses the gait, and the speed up or down that goes with it.
void choose_gait(Body& body, const Course& course, const Controls& controls) {
    const double risen = body.take_off - body.feet.y;
    if (body.gait == Gait::rising) {
        const double left = jump_height(course.moves) - risen;
        if (left > hair && (controls.jump || risen == 0)) {
            body.velocity.y = -std::min({rise_speed, std::sqrt(2 * gravity * left), left});
            return;
        }
        body.gait = Gait::soaring;
    }
    if (body.gait == Gait::soaring) {
        body.velocity.y = 0;
        if (body.velocity.x != 0 && controls.climb <= 0 && body.travelled < jump_length(course.moves, risen)) return;
    }
    body.gait = grips_ladder(body, course) ? Gait::on_ladder : Gait::falling;
    body.velocity.y = body.gait == Gait::on_ladder ? controls.climb * climb_speed
                                                   : std::clamp(body.velocity.y + gravity, gravity, fall_speed);
}

void go_up(Body& body, const Course& course) {
    const Rect before = cells_of(body, course.moves);
    body.feet.y += body.velocity.y;
    if (cells_of(body, course.moves).y < before.y &&
        any_cell({before.x, before.y - 1, before.width, 1}, [&](Point cell) {
            return course.bars(cell, {0, -1});
        })) {
        body.feet.y = before.y + height_of(course.moves);
        if (body.gait == Gait::rising) body.gait = Gait::soaring;
    }
}

void go_down(Body& body, const Course& course, bool through_platforms) {
    const Rect before = cells_of(body, course.moves);
    const auto bears = [&](Point cell) {
        const Move move = course.at(cell);
        return course.bars(cell, {0, 1}) || (!through_platforms && (move == Move::platform || move == Move::ladder));
    };
    body.feet.y += body.velocity.y;
    if (body.feet.y > before.bottom() - hair && any_cell({before.x, before.bottom(), before.width, 1}, bears)) {
        body.feet.y = before.bottom();
        body.velocity.y = 0;
        body.gait = Gait::standing;
    }
}

}  // namespace

Point Body::cell() const { return {whole(feet.x), whole(feet.y - hair)}; }

Body body_at(Point cell) {
    Body body;
    body.feet = {cell.x + 0.5, cell.y + 1.0};
    body.summit = body.feet.y;
    return body;
}

double height_of(const tile2d::Moves& moves) { return moves.height - headroom; }

Rect cells_of(const Body& body, const tile2d::Moves& moves) {
    return cells_under(body.feet, half_width, height_of(moves));
}

Mishap move(Body& body, const Course& course, const Controls& controls) {
    take_off_if_wanted(body, controls.jump);
    run(body, course, controls.walk);
    choose_gait(body, course, controls);
    if (body.velocity.y < 0) {
        go_up(body, course);
    } else if (body.gait != Gait::soaring) {
        go_down(body, course, controls.climb > 0);
    }

    const double fallen = body.feet.y - body.summit;
    if (body.gait != Gait::falling) body.summit = body.feet.y;
    if (body.has_footing() && course.moves.fall > 0 && fallen > course.moves.fall + spare_fall)
        return Mishap::long_fall;
    // A graze is forgiven.
    const Rect core = cells_under(body.feet - Vec2{0, headroom}, half_width / 2, height_of(course.moves) - headroom);
    return any_cell(core, [&](Point cell) { return course.at(cell) == Move::hazard; }) ? Mishap::hazard : Mishap::none;
}

}  // namespace hollow::side
